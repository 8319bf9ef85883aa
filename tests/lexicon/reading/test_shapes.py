"""Each way of writing a list gives its words, and never a fragment of anything else."""

import json

import pytest

from tests.lexicon.packing import workbook
from tests.reference import reference
from wordtools import InputError, Lexicon

WORDS = ["cat", "hat", "star"]

BARE = {
    "plain": "cat\nHAT \n\n  Star\ncat",
    "quoted": '"cat"\n"hat"\n"star"\n',
    "trailing commas": "cat,\nhat,\nstar",
    "second column only": ",cat\n,hat\n,star\n",
    "comments": "# my list, v2\ncat\n// old\nhat\nstar\n",
    "title": "Club words (2024)\n\ncat\nhat\nstar\n",
    "title without a gap": "My favourite short words\ncat\nhat\nstar\n",
    "title with a comma": "Spelling, week 3\n\ncat\nhat\nstar\n",
    "title with a count": "Club Words (2019). 279,496 words. Words only.\n\nCAT\nHAT\nSTAR\n",
    "header in capitals": "WORD\nCAT\nHAT\nSTAR\n",
    "title with a colon": "Source: the club\ncat\nhat\nstar\n",
    "title in brackets": "[Week 3]\ncat\nhat\nstar\n",
    "one-word title": "Favourites\n\ncat\nhat\nstar\n",
    "header": "Word\ncat\nhat\nstar\n",
    "title and header": "Week 3 spelling\nword\ncat\nhat\nstar\n",
    "Excel's separator line": "sep=,\nword\ncat\nhat\nstar\n",
    "count of words first": "3\nCAT\nHAT\nSTAR\n",
    "numbered": "1. cat\n2. hat\n3) star\n",
    "bullets": "Things to learn:\n- cat\n- hat\n- star\n",
    "phrases": "cat\nice cream\nhot dog\nhat\nNew York\nstar\nsea lion\nking of the hill\n",
    "a stray comma": "cat\nhat\ndog, domestic\nstar\n",
    "one line": "cat hat star",
    "one line of mixed case": "CAT hat Star",
    "one line of commas": "cat, hat,star , ice cream\n",
    "one line of semicolons": "cat;hat;star",
    "one line of tabs": "cat\that\tstar",
    "one line of quotes": '"cat", "hat", "star"',
    "one line under a title": "Club words\n\ncat hat star\n",
    "commas under a title": "Club words\ncat, hat, star\n",
    "wrapped commas": "cat, hat, star,\ncat, hat\n",
    "rows of words": "CAT CAT CAT\nHAT HAT STAR\n",
    "row numbers": "1,cat\n2,hat\n3,star\n",
    "parts of speech": "cat,n\nhat,n\nstar,v\n",
    "lengths": "cat,3\nhat,3\nstar,4\n",
    "pandas index": ",word\n0,cat\n1,hat\n2,star\n",
    "array": '["cat", "HAT", "star", 7, null]',
    "wrapped array": '{"title": "Mine", "words": ["cat", "hat", "star"]}',
    "arrays by length": '{"3": ["cat", "hat"], "4": ["star"]}',
    "all counts alike": '{"cat": 1, "hat": 1, "star": 1}',
    "hunspell": "4\ncat/SM\nhat/SM po:noun\nParis/M\nstar\tpo:verb\n",
    "system dictionary": "Ada\nAda's\ncat\ncat's\nhat\nstar\nstar's\n",
}

DEFINED = {
    "capitals": "CAT a pet, furry\nHAT headgear, felt\nSTAR a sun\nICE CREAM a sweet\n",
    "capitals under a title": "Club list\nCAT a pet, furry\nHAT a cap\nSTAR a sun\n",
    "capitals, some bare": "CAT a pet, furry\nHAT\nSTAR a sun\n",
    "title in capitals": "CLUB word list\n\nCAT a pet, furry\nHAT a cap\nSTAR a sun\n",
    "lower case": "cat a pet, furry\nhat worn on the head\nstar a distant sun\n",
    "run on": "CAT a pet,\n    furry\nHAT a cap\nSTAR a sun\n",
    "tabs": 'cat\t"a pet, furry"\nhat\nstar\nice cream\ta sweet\n',
    "colons": "cat: a pet, furry\nhat: a cap: felt\nstar: a sun\n",
    "dashes": "CAT - a pet, furry\nHAT - a cap\nice cream - a sweet\nSTAR - a sun\n",
    "bars": "cat|a pet, furry\nhat|a cap\nstar|a sun\n",
    "commas without quotes": "cat,a pet, furry\nhat,a cap\nstar,a sun\n",
    "meaning first": '"a pet, furry",cat\na soft cap,hat\na distant sun,star\n',
    "header": 'Id,Meaning,Word\n1,"a pet, furry",cat\n2,cap,hat\n3,sun,star\n',
    "unknown header": "Thing;What it is\ncat;a pet, furry\nhat;a cap\nstar;a sun\n",
    "French header": "Mot;Définition\nCat;a pet, furry\nHat;a cap\nStar;a sun\n",
    "titles and gaps": "sep=;\nWeek 3;\n;\nword;meaning\n;\ncat;a pet, furry\n\nhat;\nstar;x\n;\n",
    "title without header": "Week 3\n\ncat;a pet, furry\nhat;a cap\nstar;a sun\n",
    "title with a comma": 'Pets, hats and suns\n\ncat,"a pet, furry"\nhat,a cap\nstar,a sun\n',
    "title like a header": "My words;Week 3\nWord;Notes\ncat;a pet, furry\nhat;a cap\nstar;\n",
    "aligned": "cat        a pet, furry\nice cream  a sweet\nhat        a cap\nstar       sun\n",
    "header twice": "word;meaning\ncat;a pet, furry\nword;meaning\nhat;a cap\nstar;a sun\n",
    "line break in a cell": 'word,meaning\ncat,"a pet,\nfurry"\nhat,a cap\nstar,a sun\n',
    "open quote": 'cat,"a pet, furry"\ndog,"a pet\nhat,a cap\nstar,5" wide\n',
    "open quote before the word": 'cat,"a pet, furry"\n"dog,a pet\nhat,a cap\nstar,"a sun"\n',
    "object": '{"Cat": "a pet, furry", "hat": "a cap", "star": null, "hot dog": "a sausage"}',
    "array of objects": '[{"cat": "a pet, furry", "hat": "a cap"}, {"star": "a sun"}]',
    "lists of senses": '{"cat": ["a pet, furry"], "hat": ["a soft cap"], "star": ["a far sun"]}',
    "objects of fields": '{"cat": {"definition": "a pet, furry"}, "hat": {}, "star": {}}',
    "records": '[{"word": "cat", "meaning": "a pet, furry"}, {"word": "hat"}, {"word": "star"}]',
    "pairs": '[["cat", "a pet, furry"], ["hat", "a cap"], ["star", "a sun"]]',
    "JSON lines": '{"w": "cat", "def": "a pet, furry"}\n{"w": "hat"}\n{"w": "star"}\n',
    "xlsx": workbook(
        one=[["Week 3"], [], ["Word", "Meaning"], ["cat", "a pet, furry"], [], ["hat", None]],
        two=[["star"]],
        empty=[],
        hidden=[["secret"]],
    ),
}

COUNTED = {
    "tabs": "cat\t5\nhat\t900\nstar\t40\n",
    "spaces": "cat 5\nhat 900\nice cream 7\nstar 40\n",
    "spaces under a header": "word count\ncat 5\nhat 900\nstar 40\n",
    "first": "    900 HAT\n     40 STAR\n      5 CAT\n",
    "grouped by commas": "cat 500\nhat 1,200,000\nstar 4,000\n",
    "grouped by points": "cat;500\nhat;1.200.000\nstar;4.000\n",
    "grouped in quotes": 'cat,500\nhat,"12,000"\nstar,"4,000"\n',
    "decimal commas": "cat;0,125\nhat;4,5\nstar;1,250\n",
    "exponents": "cat,1e-07\nhat,0.002\nstar,3e-05\n",
    "a gap and a repeat": "thing,frequency\ncat,5\nhat,\nstar,40\nhat,900\n",
    "rank and count": "1\that\t900\n2\tstar\t40\n3\tcat\t5\n",
    "a row of totals": "cat,5\nhat,900\nstar,40\nTotal,945\n",
    "no count in the first row": "cat,NaN\nhat,900\nstar,40\n",
    "ranks": "rank,word\n3,cat\n1,hat\n2,star\n",
    "object": '{"cat": 5, "hat": 900, "star": 40}',
    "xlsx": workbook(one=[["cat", 5], ["hat", 900.5], ["star", 40]]),
}


@pytest.mark.parametrize("shape", BARE)
def test_lists_of_words_alone(read, shape):
    lexicon = read(BARE[shape])
    assert list(lexicon) == WORDS
    assert (lexicon.own_counts, lexicon.report.doubts()) == (None, [])
    assert lexicon.define("cat") == Lexicon.default().define("cat")


@pytest.mark.parametrize("shape", DEFINED)
def test_definitions_become_the_meanings(read, shape):
    lexicon = read(DEFINED[shape])
    assert list(lexicon) == WORDS
    assert lexicon.define("CAT") == "a pet, furry"


@pytest.mark.parametrize("shape", COUNTED)
def test_counts_become_the_commonness(read, shape):
    assert list(read(COUNTED[shape]).words) == ["hat", "star", "cat"]


def test_every_reference_shape():
    expected = json.loads(reference("shapes/expected.json").read_text())
    assert {name: list(Lexicon.load(reference(f"shapes/{name}"))) for name in expected} == expected


def test_a_dirty_download_gives_each_plain_line_and_no_fragment():
    folder = reference("lists/a-to-z-csv")
    lines = [line.strip() for file in folder.iterdir() for line in file.read_bytes().splitlines()]
    assert set(Lexicon.load(folder)) == {line.lower().decode() for line in lines if line.isalpha()}


@pytest.mark.parametrize("name", ["one-line.txt", "enable.txt"])
def test_real_lists_arrive_whole(name):
    path = reference(f"lists/{name}")
    assert set(Lexicon.load(path)) == set(path.read_text().split())


@pytest.mark.parametrize(
    "text",
    [
        "ice cream\nhot dog\nNew York\n",
        "kick the bucket\nspill the beans\nhit the road\n",
        "don't\nx-ray\nR2D2\n",
        "The cat sat on the mat, as it did every day.\nand then it slept in the sun\n" * 6,
    ],
)
def test_phrases_and_prose_are_not_cut_into_words(read, text):
    with pytest.raises(InputError, match=r"list\.txt: no words found\. Line \d"):
        read(text)


def test_a_dictionary_with_a_label_after_each_headword(read):
    lines = ['"Abacus (n.) A table, or tray."', "Abb wool (n.) Yarn.", "Abaft (prep.) Behind it."]
    assert (
        list(read("\n\n".join(lines))) == list(read("\n\n".join(lines[::2]))) == ["abacus", "abaft"]
    )


def test_a_table_of_mostly_phrases_keeps_its_first_column(read):
    assert list(read("ice cream,a frozen sweet\nhot dog,a sausage\ncat,a pet\n")) == ["cat"]


@pytest.mark.parametrize(
    "content",
    [
        "null\nnan\ntrue\n",
        "null,1\nnan,2\ntrue,5\n",
        workbook(one=[["null"], ["nan"], [True]]),
    ],
)
def test_null_nan_and_true_are_words(read, content):
    assert list(read(content)) == ["nan", "null", "true"]


@pytest.mark.parametrize(
    "text",
    [
        "word\nwork\n",
        "word\t120\nwork\t7\n",
        "word,a unit of language\nwork,what a job is\n",
        '{"word": "A unit of language.", "work": "A job."}',
        '{"word": ["term"], "work": ["job", "toil"]}',
        '[{"word": "A unit of language."}, {"work": "A job."}]',
    ],
)
def test_word_is_a_word_too(read, text):
    assert list(read(text)) == ["word", "work"]


def test_a_spreadsheet_s_single_column_has_a_header(read):
    assert list(read("word\ncat\nword\n", "list.csv")) == ["cat", "word"]
    assert list(read("word\ncat\n", "list.csv")) == ["cat"]


def test_a_named_column_may_start_far_down(read):
    lexicon = read("word,count,meaning\n" + "cat,,\n" * 1500 + 'hat,"1,200",a cap\nstar,9,\n')
    assert list(lexicon.words) == ["hat", "star", "cat"]
    assert lexicon.define("hat") == "a cap"


def test_capitals_mark_names_only_in_a_dictionary(read):
    common = sorted(Lexicon.default().words.take(Lexicon.default().letters.of_length(6).ids[:1500]))
    shouted = [word.title() if place % 3 == 0 else word for place, word in enumerate(common)]
    assert list(read("\n".join(shouted))) == common
    with_names = sorted([*common, *(f"{word.title()}ski" for word in common[::5])], key=str.lower)
    assert list(read("\n".join(with_names))) == common


def test_german_nouns_are_not_names(read):
    lexicon = read("4\nADAC\nHaus/p\nStraße/N\nüben/X\n", "de.dic", "de")
    assert list(lexicon) == ["haus", "strasse", "üben"]
    assert "Nouns have capitals" in str(lexicon.report)


class TestWordColumn:
    PAIRS = "English,French\ncat,chat\ndog,chien\n"

    def test_a_doubt_is_voiced(self, tmp_path):
        (path := tmp_path / "pairs.csv").write_text(self.PAIRS)
        with pytest.warns(UserWarning, match=r"pairs\.csv.*\(English, French\).*column="):
            assert list(Lexicon.load(path)) == ["cat", "dog"]

    @pytest.mark.parametrize("column", ["French", "french", 2, "2"])
    def test_the_user_chooses(self, read, column):
        lexicon = read(self.PAIRS, column=column)
        assert list(lexicon) == ["chat", "chien"]
        assert lexicon.report.doubts() == []

    def test_every_column(self, read):
        assert list(read(self.PAIRS, column="*")) == ["cat", "chat", "chien", "dog"]

    def test_a_header_that_names_the_words_leaves_no_doubt(self, read):
        lexicon = read("Topic,Word\npets,cat\nsky,star\n")
        assert (list(lexicon), lexicon.report.doubts()) == (["cat", "star"], [])

    def test_a_column_that_is_not_there(self, read):
        with pytest.raises(InputError, match=r"no column “German”\. Choose from: English, French"):
            read(self.PAIRS, column="German")
        with pytest.raises(InputError, match="not a table"):
            read("cat\nhat\n", column=2)

"""The baseline for `benchmarks.feel`: a Panel page that only echoes a text input."""

import argparse

import panel as pn


class PromptInput(pn.widgets.TextInput):
    """Without Panel's 50 ms debounce, as our own fields are."""

    _priority_changes = ("value_input",)


def echo(no_debounce: bool) -> pn.viewable.Viewable:
    field = PromptInput() if no_debounce else pn.widgets.TextInput()
    return pn.Column(field, pn.pane.Str(field.param.value_input))


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--no-debounce", action="store_true")
    options = parser.parse_args()
    pn.serve(
        lambda: echo(options.no_debounce),
        address="127.0.0.1",
        port=options.port,
        websocket_origin=f"127.0.0.1:{options.port}",
        show=False,
        liveness=True,
    )

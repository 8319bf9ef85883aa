import asyncio
import threading
from types import SimpleNamespace

from bokeh.document import Document
from panel.io.state import set_curdoc
from tornado.ioloop import IOLoop

from wordtools.ui.kit.tasks import scheduler


def test_the_document_is_touched_only_on_the_event_loop():
    async def run():
        touched_in = asyncio.get_running_loop().create_future()
        application = SimpleNamespace(io_loop=IOLoop.current())
        context = SimpleNamespace(server_context=SimpleNamespace(application_context=application))
        document = Document()
        document._session_context = lambda: context
        document.add_next_tick_callback = lambda _: touched_in.set_result(threading.get_ident())
        with set_curdoc(document):
            threading.Thread(target=scheduler(), args=[print]).start()
        return await asyncio.wait_for(touched_in, 60)

    assert asyncio.run(run()) == threading.get_ident()

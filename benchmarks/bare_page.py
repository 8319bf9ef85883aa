"""The baseline for `benchmarks.feel`: a Panel page that only echoes a text input."""

import argparse

import panel as pn


def echo(material: bool) -> pn.viewable.Viewable:
    if not material:
        field = pn.widgets.TextInput()
        return pn.Column(field, pn.pane.Str(field.param.value_input))
    import panel_material_ui as pmui

    field = pmui.TextInput()
    return pmui.Page(main=[field, pn.pane.Str(field.param.value_input)])


if __name__ == "__main__":
    parser = argparse.ArgumentParser()
    parser.add_argument("--port", type=int)
    parser.add_argument("--material", action="store_true")
    options = parser.parse_args()
    pn.serve(
        lambda: echo(options.material),
        address="127.0.0.1",
        port=options.port,
        websocket_origin=f"127.0.0.1:{options.port}",
        show=False,
        liveness=True,
    )

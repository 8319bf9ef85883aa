from wordtools.model.tool import Outputs, Tool  # noqa: F401

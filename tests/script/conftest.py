import pytest


@pytest.fixture
def script(quotec, write):
    """script(text, *options) runs `text` as gen.ml."""
    def run_script(text, *options, **settings):
        write("gen.ml", text)
        return quotec("run", "gen.ml", *options, **settings)
    return run_script

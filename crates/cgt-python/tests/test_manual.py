"""The examples in the manual, in the docstrings and in the notebook."""

import doctest
import pathlib
import re

import nbclient
import nbformat

import cgt_engine

DOCS = pathlib.Path(__file__).parents[3] / "docs"
CRATE = pathlib.Path(__file__).parents[1] / "src" / "lib.rs"


def test_every_example_prints_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = 0
    for page in [*DOCS.glob("*.md"), DOCS.parent / "README.md", CRATE]:
        text = page.read_text(encoding="utf-8").replace("//! ", "")
        assert "```python" not in text, f"{page}: write examples as `pycon`, so that they are run"
        blocks = "\n".join(re.findall(r"```pycon\n(.*?)```", text, flags=re.DOTALL))
        test = doctest.DocTestParser().get_doctest(blocks, {"__name__": "manual"}, page.name, "", 0)
        results = doctest.DocTestRunner().run(test)
        assert results.failed == 0
        examples += results.attempted
    assert examples > 0


def test_the_example_of_the_package():
    results = doctest.testmod(cgt_engine)
    assert (results.failed, results.attempted > 0) == (0, True)


def test_the_notebook_runs_and_shows_pictures_and_latex(tmp_path):
    notebook = nbformat.read(DOCS / "tour.ipynb", as_version=4)
    nbclient.execute(notebook, cwd=tmp_path, timeout=120)
    cells = [cell for cell in notebook.cells if cell.cell_type == "code"]
    outputs = [output for cell in cells for output in cell.outputs]
    assert [output for output in outputs if output.output_type != "execute_result"] == []
    kinds = [kind for output in outputs for kind in output.data]
    assert (kinds.count("image/svg+xml"), kinds.count("text/latex")) == (5, 3)

"""The manual's examples are run, and its links followed."""

import re
from pathlib import Path
from textwrap import dedent

ROOT = Path(__file__).parent.parent


def blocks(page, language):
    return [
        dedent(text)
        for text in re.findall(f"```{language}\n(.*?) *```", (ROOT / page).read_text(), re.S)
    ]


def test_the_first_level_and_the_python_example_do_what_the_manual_says(run, write):
    write("mine.json", blocks("docs/levels.md", "json")[0])
    status, output, _ = run("check", "mine.json")
    assert status == 0
    assert output in (ROOT / "docs/levels.md").read_text()
    names = {}
    exec(blocks("docs/commands.md", "python")[0], names)
    assert names["state"].to_go == 0


def test_every_link_leads_somewhere():
    for page in ROOT / "README.md", *ROOT.glob("docs/*.md"):
        for target, anchor in re.findall(r"\]\(([^)#]+)#?([^)]*)\)", page.read_text()):
            assert (page.parent / target).exists(), (page, target)
            if anchor:
                headings = re.findall("^#+ (.*)", (page.parent / target).read_text(), re.M)
                assert anchor in [h.lower().replace("`", "").replace(" ", "-") for h in headings]

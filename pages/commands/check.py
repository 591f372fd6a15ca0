"""`svm-lab check`: every fault in some question files."""

from collections import Counter
from collections.abc import Iterator
from pathlib import Path

import click

import quizzes
from pages.course import catalog
from pages.course.quiz.see import scene_fault
from quizzes.yaml_files import Fault, suggestion
from svm_core.text.wording import counted


def _lost_anchors(findings: quizzes.Findings) -> Iterator[str]:
    """These are not faults: a question must outlast a change to the heading that it points at."""
    for file, line, see in findings.links:
        address, _, anchor = see.partition("#")
        if anchor and (page := catalog.page_at(address)) and anchor not in page.anchors:
            yield (
                f"{file}, line {line}: warning: “{address}” has no section “{anchor}”, so this "
                f"link opens the top of the page; {suggestion(anchor, page.anchors)}"
            )


def _broken_scenes(findings: quizzes.Findings) -> Iterator[Fault]:
    named = {(fault.file, fault.line) for fault in findings.faults}
    for file, line, see in findings.links:
        if (file, line) not in named and (cause := scene_fault(see)):
            yield Fault(file, line, f"see: {cause}")


@click.command()
@click.argument(
    "paths", metavar="PATH...", nargs=-1, required=True, type=click.Path(path_type=Path)
)
def check(paths: tuple[Path, ...]) -> None:
    """Check question files, or folders of them.

    Lists every fault with its file, line and cause, and exits with 1 if there is any.
    """
    findings = quizzes.collect(*paths)
    faults = [*findings.faults, *_broken_scenes(findings)]
    for remark in (*faults, *findings.warnings, *_lost_anchors(findings)):
        click.echo(remark)
    if faults:
        click.echo(f"{counted(len(faults), 'fault')} found.")
        raise SystemExit(1)
    homes = Counter(
        f"chapter {question.chapter}" if question.chapter else f"the set “{question.set_title}”"
        for question in findings.questions
    )
    for home, count in homes.items():
        click.echo(f"{counted(count, 'question')} in {home}")
    click.echo("No faults.")

"""The jobs of this lab. Each reads the table itself, so the server keeps only its bytes."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from pages.course.asking import Refused
from pages.lab4_your_data import results
from pages.ui.demo import Frame, ValueTable
from svm_core import RBF, BeyondPrecision, tables
from svm_core.analysis import analyse, picture, predictions_csv, python_code
from svm_core.selection.cross_validation import Search
from svm_core.selection.multiclass import fit_classifier
from svm_core.tables.labels import could_be_label
from svm_core.tables.numbers import DecimalMark

ReportStage = Callable[[float, str], None]
_PREVIEW_ROWS = 5
_PREVIEW_COLUMNS = 40


@contextmanager
def _advising() -> Iterator[None]:
    """Only these errors are about the student's table."""
    try:
        yield
    except (tables.TableError, BeyondPrecision) as error:
        raise Refused(str(error)) from error


@dataclass(frozen=True)
class Source:
    content: bytes | str = field(repr=False)
    header: bool | None = None
    decimal: DecimalMark | None = None
    sheet: str | None = None
    encoding: str | None = None

    def read(self) -> tables.Table:
        return tables.read_table(
            self.content,
            header=self.header,
            decimal=self.decimal,
            sheet=self.sheet,
            encoding=self.encoding,
        )


@dataclass(frozen=True)
class Preview:
    rows: int
    names: list[str]
    label: str  # the column that is the label until the reader chooses another
    usable: list[str]  # the columns that can be features
    numeric: list[str]  # the columns that are features until the reader chooses others
    sentences: list[str]
    head: ValueTable


@_advising()
def preview(source: Source, progress: ReportStage) -> Preview:
    progress(0, "Reading the table")
    table = source.read()
    shown, rows = table.columns[:_PREVIEW_COLUMNS], len(table.lines)
    cells = [
        [str(line), *(results.shortened(column.cells[row]) for column in shown)]
        for row, line in enumerate(table.lines[:_PREVIEW_ROWS])
    ]
    return Preview(
        rows=rows,
        names=table.names,
        label=next(filter(could_be_label, table.columns[::-1]), table.columns[-1]).name,
        usable=[column.name for column in table.columns if column.can_be_feature],
        numeric=[column.name for column in table.columns if column.kind == "numbers"],
        sentences=[
            f"Read {rows:,} rows and {len(table.columns):,} columns from {table.source}.",
            *table.notes,
        ],
        head=ValueTable(
            ["line", *(results.shortened(column.name) for column in shown)],
            [["read as", *(column.kind for column in shown)], *cells],
        ),
    )


@dataclass(frozen=True)
class Choices:
    label: str
    features: tuple[str, ...] | None  # None for the default ones
    standardise: bool = True
    sample: int | None = None
    exact_labels: bool = False


@dataclass(frozen=True)
class Opened:
    cell: results.Cell
    frame: Frame


@dataclass(frozen=True)
class Report:
    notes: tuple[str, ...]
    score: Frame
    search: Search
    best: Opened
    downloads: dict[str, bytes]  # by file name
    listing: str


def _dataset(source: Source, choices: Choices, progress: ReportStage) -> tables.Dataset:
    progress(0, "Reading the table")
    return tables.choose(
        source.read(),
        choices.label,
        choices.features,
        sample=choices.sample,
        exact_labels=choices.exact_labels,
    )


@_advising()
def open_cell(
    source: Source, choices: Choices, search: Search, cell: results.Cell, progress: ReportStage
) -> Opened:
    dataset, standardise = _dataset(source, choices, progress), choices.standardise
    classifier = fit_classifier(
        dataset.X,
        dataset.y,
        search.Cs[cell[1]],
        RBF(search.gammas[cell[0]]),
        standardise=standardise,
        heartbeat=lambda: progress(0.5, "Training with that cell"),
    )
    drawn = picture(dataset, classifier, standardise)
    return Opened(cell, results.opened_cell(dataset, classifier, drawn, search, cell))


@_advising()
def report(source: Source, choices: Choices, progress: ReportStage) -> Report:
    dataset = _dataset(source, choices, progress)
    analysis = analyse(dataset, standardise=choices.standardise, progress=progress)
    search, (C, gamma) = analysis.search, analysis.search.best
    cell = search.gammas.index(gamma), search.Cs.index(C)
    drawn = picture(dataset, analysis.classifier, choices.standardise)
    best = results.opened_cell(dataset, analysis.classifier, drawn, search, cell)
    return Report(
        notes=tuple(note for note in analysis.notes if note not in dataset.table.notes),
        score=results.score(analysis, drawn),
        search=search,
        best=Opened(cell, best),
        downloads={
            "predictions.csv": predictions_csv(analysis),
            "model.py": python_code(analysis).encode(),
            "model_sklearn.py": python_code(analysis, "sklearn").encode(),
        },
        listing=python_code(analysis, preview_rows=3),
    )

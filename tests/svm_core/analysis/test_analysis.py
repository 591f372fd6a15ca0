import csv
import functools
import io
import json
import subprocess
import sys

import numpy as np
import pytest
from sklearn.decomposition import PCA

from svm_core.analysis import analyse, picture, predictions_csv, python_code
from svm_core.selection.multiclass import winners
from svm_core.tables import choose, read_table
from tests.svm_core.tables.samples import as_csv, blobs

AWKWARD_CLASSES = ("=1+1", 'a""" + str(1 / 0) + """\\', "-1")
AWKWARD_NAMES = ["@SUM(A1)", "$C ${gamma} '); raise #", "größe;=1+1", "+kind"]


def analyse_rows(rows, **options):
    return analyse(choose(read_table(as_csv(rows))), **options)


@functools.cache
def example(name):
    if name == "awkward":
        return analyse_rows([AWKWARD_NAMES, *blobs(AWKWARD_CLASSES, features=3, each=4)[1:]])
    if name == "unscaled":
        return analyse_rows(blobs(features=1, each=6), standardise=False)
    return analyse_rows(blobs())


def downloaded_rows(analysis):
    return list(csv.DictReader(io.StringIO(predictions_csv(analysis).decode("utf-8-sig"))))


def test_the_score_the_confusion_matrix_and_the_download_agree():
    analysis = example("plain")
    rows = downloaded_rows(analysis)
    correct = sum(row["kind"] == row["predicted when held out"] for row in rows)
    assert analysis.cv_accuracy == correct / 24 == np.trace(analysis.confusion) / 24
    assert analysis.cv_accuracy > analysis.majority_accuracy == 0.5
    assert [int(row["line in file"]) for row in rows] == list(range(2, 26))
    assert all((float(r["score for dog"]) >= 0) == (r["predicted"] == "dog") for r in rows)
    supports = sum(row["support vector"] == "yes" for row in rows)
    assert supports == analysis.summary()["support_vectors"]


def test_neither_the_order_of_rows_nor_the_names_of_classes_matter():
    header, *rows = blobs(classes=("2", "1"))
    original, changed = example("plain"), analyse_rows([header, *reversed(rows)])
    assert changed.nested.fold_accuracies == original.nested.fold_accuracies
    assert np.array_equal(changed.search.accuracy, original.search.accuracy)
    assert np.array_equal(changed.confusion[::-1, ::-1], original.confusion)
    assert np.array_equal(changed.classifier.support[::-1], original.classifier.support)


def test_a_small_class_reduces_the_folds_and_says_so():
    analysis = example("awkward")
    assert len(analysis.nested.fold_accuracies) == 4
    assert "4 folds instead of 5" in analysis.notes[-1]


def test_progress_rises_to_one():
    seen = []
    analyse_rows(blobs(each=3), progress=lambda fraction, stage: seen.append(fraction))
    assert (seen[0], seen[-1]) == (0, 1)
    assert np.diff(seen).min() > -1e-12
    assert np.diff(seen).max() < 0.06


def test_raising_from_progress_cancels():
    def cancel(fraction, stage):
        if fraction > 0.02:
            raise InterruptedError(stage)

    with pytest.raises(InterruptedError, match="held-out"):
        analyse_rows(blobs(), progress=cancel)


def picture_of(analysis):
    return picture(analysis.dataset, analysis.classifier, analysis.standardised)


def test_two_features_are_drawn_in_their_own_units():
    analysis = example("plain")
    drawn = picture_of(analysis)
    assert (drawn.kind, drawn.axes) == ("plane", ("x1", "x2"))
    assert np.array_equal(drawn.points, analysis.dataset.X)
    point = np.array([[drawn.xs[2], drawn.ys[7]]])
    assert drawn.scores[7, 2] == pytest.approx(analysis.classifier.scores(point)[0])
    assert winners(drawn.scores)[7, 2] == analysis.classifier.predict(point)[0]


def test_more_features_are_drawn_as_a_slice_through_the_principal_plane():
    analysis = example("awkward")
    X, drawn = analysis.dataset.X, picture_of(analysis)
    pca = PCA(2)
    np.testing.assert_allclose(drawn.points, pca.fit_transform((X - X.mean(0)) / X.std(0)))
    point = pca.inverse_transform([[drawn.xs[2], drawn.ys[7]]]) * X.std(0) + X.mean(0)
    assert drawn.scores[7, 2] == pytest.approx(analysis.classifier.scores(point)[0])
    assert f"{pca.explained_variance_ratio_.sum():.0%} of the variance" in drawn.description


def test_one_feature_is_drawn_as_intervals():
    analysis = example("unscaled")
    drawn = picture_of(analysis)
    assert drawn.kind == "line"
    assert np.array_equal(winners(drawn.scores)[0], analysis.classifier.predict(drawn.xs[:, None]))


def test_no_cell_of_the_download_is_a_formula():
    rows = downloaded_rows(example("awkward"))
    assert list(rows[0])[:4] == ["'@SUM(A1)", AWKWARD_NAMES[1], "größe;'=1+1", "'+kind"]
    assert {row["'+kind"] for row in rows} == {"'=1+1", *AWKWARD_CLASSES[1:]}
    assert not any(cell.startswith("=") for row in rows for cell in row.values())


@pytest.mark.parametrize(
    ("name", "library"), [("plain", "svm_core"), ("unscaled", "svm_core"), ("awkward", "sklearn")]
)
def test_the_downloaded_code_gives_the_same_predictions(name, library, tmp_path):
    analysis, script = example(name), tmp_path / "model.py"
    script.write_text(python_code(analysis, library), encoding="utf-8")
    run = subprocess.run([sys.executable, script], capture_output=True, check=True, cwd=tmp_path)
    dataset = analysis.dataset
    expected = [dataset.classes[k] for k in analysis.classifier.predict(dataset.X)]
    assert json.loads(run.stdout) == expected


@pytest.mark.parametrize("name", ["plain", "unscaled", "awkward"])
def test_the_downloaded_code_is_the_same_classifier_on_new_rows(name):
    analysis, script = example(name), {"__name__": "model"}
    exec(python_code(analysis), script)
    dataset = analysis.dataset
    assert script["FEATURES"] == list(dataset.features)
    shape = (500, len(dataset.features))
    new = np.random.default_rng(0).normal(dataset.X.mean(0), dataset.X.std(0), shape)
    assert script["predict"](new) == [dataset.classes[k] for k in analysis.classifier.predict(new)]


def test_a_preview_of_the_code_says_what_it_leaves_out():
    assert "... and 21 more" in python_code(example("plain"), preview_rows=3)

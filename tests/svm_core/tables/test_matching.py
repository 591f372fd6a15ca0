"""A separate test file."""

import numpy as np
import pytest

from svm_core.tables import TableError, choose, match, read_table
from svm_core.tables.matching import NO_LABEL, UNKNOWN_CLASS
from tests.svm_core.tables.samples import CLEAN, noted

PETS = choose(read_table(CLEAN))


@pytest.mark.parametrize(
    "text",
    [
        "length,weight,kind\n1,900,cat\n6,3000,dog\n",
        "Kind;owner;WEIGHT;length\nCat.;Ann;900;1\ndog;Bo;3000;6\n",
        "1 900 cat\n6 3000 dog\n",
    ],
)
def test_columns_are_matched_by_name_or_else_by_position(text):
    rows = match(PETS, read_table(text))
    assert (rows.X.tolist(), rows.y.tolist()) == ([[1, 900], [6, 3000]], [0, 1])


@pytest.mark.parametrize("text", ["weight,length\n900,1\n3000,6\n", "1,900\n6,3000\n"])
def test_a_file_with_no_labels_is_only_predicted(text):
    rows = match(PETS, read_table(text))
    assert (rows.X.tolist(), rows.y.tolist()) == ([[1, 900], [6, 3000]], [NO_LABEL] * 2)
    assert noted(rows, "predicted but not scored")


def test_odd_rows_are_kept_and_named():
    rows = match(PETS, read_table("length,weight,kind\n1.5,1200,cat\n6,,fox\n2,1000,\n"))
    assert rows.y.tolist() == [0, UNKNOWN_CLASS, NO_LABEL]
    assert noted(rows, "Test file: Counted 1 row as wrong", '"fox"')
    assert noted(rows, "Did not score 1 row", "line 4")
    assert noted(rows, "Filled 1 gap")
    assert noted(rows, "also holds 1 of its 3 rows")


def test_a_new_class_is_one_of_the_others():
    dataset = choose(read_table(CLEAN), positive="cat")
    assert match(dataset, read_table("length,weight,kind\n1,1,fox\n2,2,cat\n")).y.tolist() == [0, 1]


def test_a_row_is_never_lost_as_the_header_of_a_short_file_of_words():
    dataset = choose(read_table("x,n,p\nb,a,e\nx,a,e\nb,n,p\n" * 2))
    with pytest.raises(TableError, match='taken for a header, but "p" is a class'):
        match(dataset, read_table("x,n,p\nb,a,e\n"))


def test_sparse_files_need_not_mention_the_same_features():
    dataset = choose(read_table("+1 1:1 5:2\n-1 2:3\n" * 3))
    rows = match(dataset, read_table("1 5:7\n-1 2:1 9:4\n"))
    np.testing.assert_equal(rows.X, [[0, 0, 7], [0, 1, 0]])
    assert rows.y.tolist() == [1, 0]
    assert noted(rows, 'Ignored "feature 9"')


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("length,mass,kind\n1,2,cat\n", 'It lacks "weight"'),
        ("1,2,3,cat\n4,5,6,dog\n", "4 columns and the training file has 3"),
        ("length,weight,kind\n1,2,0\n3,4,1\n", "none of the training file's"),
        ("length,weight,kind\n1,light,cat\n3,heavy,dog\n", '"weight" does not hold numbers'),
    ],
)
def test_a_file_that_does_not_fit_is_refused(text, cause):
    with pytest.raises(TableError, match=cause):
        match(PETS, read_table(text))

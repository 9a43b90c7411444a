from itertools import product

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from rules.selection import Quota, select


@given(
    st.lists(st.tuples(st.integers(-5, 20), st.integers(1, 6)), min_size=1, max_size=5), st.integers(0, 15)
)
def test_it_equals_brute_force(items, room):
    values, sizes = np.array(items).T
    best = max(values @ taken for taken in product(range(3), repeat=len(items)) if sizes @ taken <= room)
    chosen = select(values, [Quota(sizes, most=room)], most=2, gap=0)
    assert (values @ chosen, sizes @ chosen <= room) == (best, True)


def test_a_hard_quota_that_cannot_be_kept_gives_nothing():
    assert select([1, 1], [Quota([1, 1], least=3)]) is None


def test_a_soft_quota_is_broken_only_where_that_pays():
    assert select([5, 3, 1], [Quota([1, 1, 1], most=1, penalty=2)]).tolist() == [1, 1, 0]

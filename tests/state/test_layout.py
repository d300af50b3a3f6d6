import pickle

from hypothesis import given

import fiveup
from fiveup import (
    testing,
)


@given(testing.layouts())
def test_repr_and_pickle_give_the_layout_back(layout):
    for other in eval(repr(layout), vars(fiveup)), pickle.loads(pickle.dumps(layout)):
        assert (other, hash(other), other.ends) == (layout, hash(layout), layout.ends)

import _thread
import signal
import threading
from concurrent.futures import Future

import pytest

from fangtyven.simulation.waiting import result_of


@pytest.fixture
def ctrl_c():
    """A program that is started in the background ignores it."""
    before = signal.signal(signal.SIGINT, signal.default_int_handler)
    yield
    signal.signal(signal.SIGINT, before)


def test_ctrl_c_ends_a_wait_even_where_it_wakes_nothing(ctrl_c):
    """Like Ctrl-C on Windows, interrupt_main only sets a flag."""
    future = Future()
    giving_up = threading.Timer(20, future.set_result, ["too late"])
    giving_up.start()
    with pytest.raises(KeyboardInterrupt):
        threading.Timer(0.1, _thread.interrupt_main).start()
        result_of(future)
    giving_up.cancel()
    assert not future.done()


def test_a_timeout_in_the_work_itself_is_raised_and_not_waited_out():
    future = Future()
    future.set_exception(TimeoutError("the work's own"))
    with pytest.raises(TimeoutError, match="own"):
        result_of(future)

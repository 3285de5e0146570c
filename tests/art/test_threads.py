import threading
import warnings

import pytest

from aids.art.threads import in_threads


def test_results_come_in_order_though_a_later_one_is_done_first():
    second_is_done = threading.Event()

    def work(number):
        if number == 0:
            assert second_is_done.wait(30)
        second_is_done.set()
        return number

    with in_threads(work, range(20)) as results:
        assert list(results) == list(range(20))


def test_the_caller_draws_the_items_and_only_a_few_ahead():
    drawers = []
    items = (drawers.append(threading.current_thread()) for _ in range(50))
    with in_threads(str, items, ahead=3) as results:
        for taken, _ in enumerate(results, 1):
            assert len(drawers) <= taken + 3
    assert drawers == [threading.current_thread()] * 50


def test_the_first_error_in_order_is_the_one_raised():
    with pytest.raises(ValueError, match="quince"), in_threads(int, ["1", "quince", "rhubarb"]) as results:
        list(results)


def test_ctrl_c_drops_the_rest_and_leaves_no_thread_or_filter():
    threads, filters, begun = set(threading.enumerate()), list(warnings.filters), []

    def work(number):
        with warnings.catch_warnings(action="ignore"):
            begun.append(number)

    with pytest.raises(KeyboardInterrupt), in_threads(work, range(1000)) as results:
        next(results)
        raise KeyboardInterrupt
    assert len(begun) < 10 and set(threading.enumerate()) <= threads and warnings.filters == filters

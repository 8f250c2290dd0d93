from training.lessons import LANES, TOKENS_PER_LANE, Lessons, Row


def rows_of(*lengths):
    return [Row(str(number), [1] * (length - 1), [2, 3]) for number, length in enumerate(lengths)]


def shown(lessons, rows, batches):
    taken = [lessons.next_batch(rows) for _ in range(batches)]
    return [row.example for batch in taken for lane in batch for row in lane]


def test_rows_fit_their_lanes_and_none_is_lost():
    rows, lessons = rows_of(*range(10, 150), *range(10, 150)), Lessons()

    batches = [lessons.next_batch(rows) for _ in range(20)]

    lanes = [lane for batch in batches for lane in batch]
    assert len(lanes) == 20 * LANES
    assert all(0 < sum(len(row.given) for row in lane) <= TOKENS_PER_LANE for lane in lanes)
    numbers = [int(row.example) for lane in lanes for row in lane]
    assert sorted([*numbers, *lessons.misfits]) == list(range(lessons.position))


def test_a_row_longer_than_a_lane_is_passed_over():
    rows = rows_of(TOKENS_PER_LANE + 1, TOKENS_PER_LANE)

    assert set(shown(Lessons(), rows, 3)) == {"1"}


def test_a_learnt_example_sits_out_and_comes_back():
    rows, lessons = rows_of(*[TOKENS_PER_LANE] * 20), Lessons()
    lessons.note(rows[0], loss=0.01)
    lessons.note(rows[1], loss=2)

    examples = shown(lessons, rows, 13)

    assert (examples.count("0"), examples.count("1")) == (1, 3)


def test_saved_progress_goes_on_with_the_same_batches():
    rows, lessons = rows_of(*range(10, 150)), Lessons()
    shown(lessons, rows, 3)
    resumed = Lessons(lessons.position, dict(lessons.rests), list(lessons.misfits))

    assert shown(resumed, rows, 3) == shown(lessons, rows, 3)

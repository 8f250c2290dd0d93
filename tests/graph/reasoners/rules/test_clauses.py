import pytest

from graph.reasoners.rules.clauses import clauses


@pytest.mark.parametrize(
    "parts",
    [
        ["Let Ola and Ines know that I left"],
        ["Let Ola, Hugo and Ines Rey know"],
        ["Drop the audit", "let Ola know"],
        ["Drop the audit", "Let Ola know"],
    ],
)
def test_a_list_of_people_to_tell_is_not_cut(parts):
    assert [clause.text for clause in clauses(" and ".join(parts))] == parts

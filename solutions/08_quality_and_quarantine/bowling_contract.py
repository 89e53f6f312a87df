"""Each column states its own type and limits, and the rule that needs two columns sits on the
table. `strict` refuses a column that nobody agreed to, and `$` stops an id from running on.
"""

import operator

import pandera.pandas as pa

from etl_lessons.practice import also_right, mistake


def bowling_contract():
    return pa.DataFrameSchema(
        {
            "player_id": pa.Column(str, pa.Check.str_matches(r"^P\d{3}$"), unique=True),
            "team": pa.Column(str, nullable=True),
            "balls": pa.Column(int, pa.Check.between(1, 24)),
            "wickets": pa.Column(int, pa.Check.between(0, 10)),
        },
        checks=pa.Check(lambda table: table["wickets"] <= table["balls"]),
        strict=True,
    )


def schema(most=24, pattern=r"^P\d{3}$", gaps=True, compare=operator.ge, **options):
    columns = {
        "player_id": pa.Column(str, pa.Check(lambda ids: ids.str.match(pattern))),
        "team": pa.Column(str, nullable=gaps),
        "balls": pa.Column(int, [pa.Check.gt(0), pa.Check.le(most)]),
        "wickets": pa.Column(int, pa.Check.isin(range(11))),
    }
    checks = [pa.Check(lambda t: compare(t["balls"], t["wickets"]).all())] if compare else []
    return pa.DataFrameSchema(columns, checks, unique=["player_id"], **{"strict": True, **options})


@also_right
def with_other_checks():
    return schema()


@mistake("An extra column got through. pandera ignores unknown columns unless it is strict.")
def allows_extra_columns():
    return schema(strict=False)


@mistake("A missing team was refused. A column allows no gaps until you say that it does.")
def forbids_every_gap():
    return schema(gaps=False)


@mistake("`P9999` got through. Your pattern says how an id starts, but not where it ends.")
def lets_the_id_run_on():
    return schema(pattern=r"P\d{3}")


@mistake("4 wickets off 3 balls got through. A rule on two columns belongs to the whole table.")
def checks_columns_alone():
    return schema(compare=None)


@mistake("24 balls are allowed. Both ends of the range belong to it.")
def leaves_out_the_limit():
    return schema(most=23)


@mistake("3 wickets off 3 balls were refused. The wickets may equal the balls.")
def needs_a_spare_ball():
    return schema(compare=operator.gt)


@mistake("A column of the wrong type got through. Give each column a type, and convert nothing.")
def converts():
    return schema(coerce=True)

from etl_lessons.practice.catalog import solution_of


def test_each_answer_is_cut_out_with_what_it_uses_and_no_more(exercise):
    solution = solution_of(exercise)
    assert solution.source == (
        'PAID = "paid"\n\n\n'
        "def paid_orders(orders):\n"
        '    return orders[orders["status"].str.lower() == PAID]'
    )
    assert solution.alternatives[0].source.startswith("import json\n\n\ndef paid_orders(orders):")
    assert solution.mistakes[0].source == "def paid_orders(orders):\n    return orders"


def test_the_starter_has_its_imports_and_a_line_to_type_on(exercise):
    assert exercise.starter_source == (
        "import pandas as pd\n\n\ndef paid_orders(orders):\n    # Your code goes here.\n    ..."
    )

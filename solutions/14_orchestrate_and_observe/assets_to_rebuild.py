"""The first loop follows the lineage downstream until it finds nothing new. The second takes an
asset only when none of its inputs is still waiting, which is how an orchestrator chooses its order.
"""

from etl_lessons.practice import also_right, mistake


def assets_to_rebuild(inputs, mended):
    waiting = {mended}
    while more := {name for name in inputs if waiting & set(inputs[name])} - waiting:
        waiting |= more
    order = []
    while waiting:
        ready = min(name for name in waiting if not waiting & set(inputs[name]))
        order.append(ready)
        waiting.remove(ready)
    return order


@also_right
def with_the_standard_library(inputs, mended):
    from graphlib import TopologicalSorter

    order = []
    for name in TopologicalSorter(inputs).static_order():
        if name == mended or any(source in order for source in inputs[name]):
            order.append(name)
    return order


@mistake("You stop after one step. What is made from a spoiled asset is spoiled too.")
def goes_one_step(inputs, mended):
    return [mended, *(name for name in inputs if mended in inputs[name])]


@mistake("You rebuild assets that are not downstream of the mended one.")
def rebuilds_everything(inputs, mended):
    from graphlib import TopologicalSorter

    return list(TopologicalSorter(inputs).static_order())


@mistake("You take an asset as soon as you reach it, while another of its inputs is still waiting.")
def goes_by_distance(inputs, mended):
    order = [mended]
    for done in order:
        order += [name for name in inputs if done in inputs[name] and name not in order]
    return order


@mistake("The mended asset must be rebuilt too, so it belongs in the list.")
def leaves_out_the_mended(inputs, mended):
    waiting = {mended}
    while more := {name for name in inputs if waiting & set(inputs[name])} - waiting:
        waiting |= more
    order = []
    while waiting:
        ready = min(name for name in waiting if not waiting & set(inputs[name]))
        order.append(ready)
        waiting.remove(ready)
    return order[1:]

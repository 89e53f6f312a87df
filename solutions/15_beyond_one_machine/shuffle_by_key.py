"""Only the key decides where a row goes, so all rows of one key meet, wherever they started. Every
worker can work that out alone, without asking the others.
"""

from zlib import crc32

from etl_lessons.practice import also_right, mistake


def shuffle_by_key(partitions, key, count):
    shuffled = [[] for _ in range(count)]
    for partition in partitions:
        for row in partition:
            value = row[key] or ""
            shuffled[crc32(value.encode()) % count].append(row)
    return shuffled


@also_right
def one_partition_at_a_time(partitions, key, count):
    rows = [row for partition in partitions for row in partition]
    places = [0 if row[key] is None else crc32(bytes(row[key], "utf-8")) % count for row in rows]
    return [[r for r, p in zip(rows, places, strict=True) if p == n] for n in range(count)]


@mistake("Every partition has every row. `[[]] * count` is one list, many times over.")
def shares_one_list(partitions, key, count):
    shuffled = [[]] * count
    for partition in partitions:
        for row in partition:
            shuffled[crc32((row[key] or "").encode()) % count].append(row)
    return shuffled


@mistake("The empty partitions are gone, so the others are no longer at their own numbers.")
def drops_empty_partitions(partitions, key, count):
    found = {}
    for partition in partitions:
        for row in partition:
            found.setdefault(crc32((row[key] or "").encode()) % count, []).append(row)
    return [found[number] for number in sorted(found)]


@mistake("`None` has no `encode`. Put empty text in its place first.")
def encodes_none(partitions, key, count):
    rows = [row for partition in partitions for row in partition]
    return [[row for row in rows if crc32(row[key].encode()) % count == n] for n in range(count)]


@mistake("Every row goes to one place. `key` is only the field's name: use the row's value for it.")
def hashes_the_name_of_the_field(partitions, key, count):
    shuffled = [[] for _ in range(count)]
    for partition in partitions:
        for row in partition:
            shuffled[crc32(key.encode()) % count].append(row)
    return shuffled


@mistake("A missing key goes to the wrong list. `str(None)` is the word `None`, not empty text.")
def spells_none_out(partitions, key, count):
    shuffled = [[] for _ in range(count)]
    for partition in partitions:
        for row in partition:
            value = str(row[key])
            shuffled[crc32(value.encode()) % count].append(row)
    return shuffled

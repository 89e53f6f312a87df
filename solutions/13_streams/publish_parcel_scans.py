"""With the parcel as the key, all its scans go to one partition, which keeps their order.
One `flush` at the end waits for every queued message.
"""

import json

from etl_lessons.practice import also_right, mistake


def publish_parcel_scans(scans, producer):
    for scan in scans:
        producer.produce("scans", value=json.dumps(scan), key=str(scan["parcel"]))
    producer.flush()


@also_right
def as_bytes_one_at_a_time(scans, producer):
    for scan in scans:
        value = json.dumps(scan, ensure_ascii=False).encode("utf-8")
        producer.produce("scans", value, b"%d" % scan["parcel"])
        producer.flush(10)


@mistake("Your messages are still in the producer's queue. Wait for them before you return.")
def never_flushes(scans, producer):
    for scan in scans:
        producer.produce("scans", value=json.dumps(scan), key=str(scan["parcel"]))


@mistake("Each scan has its own key, so one parcel's scans are spread over the partitions.")
def keys_by_scan(scans, producer):
    for scan in scans:
        producer.produce("scans", value=json.dumps(scan), key=str(scan["scan_id"]))
    producer.flush()


@mistake("Your messages have no key, so they can go to any partition.")
def gives_no_key(scans, producer):
    for scan in scans:
        producer.produce("scans", value=json.dumps(scan))
    producer.flush()

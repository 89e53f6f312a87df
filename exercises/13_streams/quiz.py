from etl_lessons.practice import Question, right, wrong

order_in_a_topic = Question(
    "The key is the match. Which order can a consumer of this topic rely on?",
    [
        right(
            "The balls of one match, as they were sent",
            "One key goes to one partition, and a partition keeps its order.",
        ),
        wrong(
            "The balls of all matches, as they were sent",
            "Two matches can be in two partitions, and either may be read first.",
        ),
        wrong(
            "The balls of all matches, by their offsets",
            "Each partition counts from 0, so offsets in two partitions cannot be compared.",
        ),
    ],
)

six_consumers_four_partitions = Question(
    "The lag keeps growing, so you start six consumers in one group. The topic has four "
    "partitions. What happens?",
    [
        right(
            "Four of them read, and two have nothing to do",
            "A partition goes to one consumer of a group. For more readers, add partitions.",
        ),
        wrong(
            "Each of them reads a sixth of the messages",
            "A group shares out whole partitions, so that each partition stays in order.",
        ),
        wrong(
            "Each of them reads every one of the messages",
            "That would need six groups. The consumers of one group divide the work.",
        ),
    ],
)

balls_after_an_early_commit = Question(
    "The consumer commits its second batch of 30, and crashes before it writes them. A new "
    "consumer of the same group takes over. What happens to those 30 balls?",
    [
        right("They are never saved", "The new consumer starts at the commit, which is past them."),
        wrong("They are saved once", "Kafka knows only the commit. It cannot see a failed write."),
        wrong("They are saved twice", "That needs a write with no commit. This is the opposite."),
    ],
)

which_order_is_late = Question(
    "The allowed lateness is 3 minutes. The orders of 40 and of 60 both belong to the window "
    "that ends at 10:05. Which of them is late?",
    [
        wrong("Only the 40", "It came when the latest time was 10:06, so the watermark was 10:03."),
        right("Only the 60", "By then we had seen 10:12, so the watermark was 10:09."),
        wrong("Both of them", "Both arrived after 10:05, but the watermark closes the window."),
        wrong("Neither of them", "The order at 10:12 moved the watermark past 10:05."),
    ],
    shuffle=False,
)

key_of_a_change = Question(
    "With `seq` as the key, every change is delivered once. Is the copy sure to equal the shop, "
    "and why?",
    [
        right(
            "No: two changes to one order can swap places",
            "They have different keys, so they can be in different partitions.",
        ),
        wrong(
            "No: changes to two orders can swap places",
            "They can, but that does no harm. Each changes only its own row.",
        ),
        wrong(
            "Yes: Kafka sorts the messages by their keys",
            "Kafka never sorts by key. The key only chooses the partition.",
        ),
    ],
)

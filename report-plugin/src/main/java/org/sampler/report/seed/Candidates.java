package org.sampler.report.seed;

import java.time.LocalDate;
import java.util.Arrays;
import java.util.OptionalInt;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The seeds to try: those that people habitually type, and then a range. The order is fixed beforehand, so that a
 * match early in it is that much less likely to be luck.
 */
final class Candidates {
    private static final int[] HABITUAL = habitual();
    private static final int[] SORTED = Arrays.stream(HABITUAL).sorted().toArray();

    private final long from;
    private final long to;

    Candidates(long from, long to) {
        this.from = from;
        this.to = to;
    }

    /** How many places the order has. Habitual seeds leave theirs in the range empty. */
    long places() {
        return HABITUAL.length + to - from + 1;
    }

    OptionalInt at(long place) {
        if (place < HABITUAL.length) {
            return OptionalInt.of(HABITUAL[(int) place]);
        }
        int seed = (int) (from + place - HABITUAL.length);
        return Arrays.binarySearch(SORTED, seed) < 0 ? OptionalInt.of(seed) : OptionalInt.empty();
    }

    /** How many seeds the first places hold. */
    long seedsIn(long places) {
        long end = from + places - HABITUAL.length;
        return places
                - Arrays.stream(SORTED)
                        .filter(seed -> seed >= from && seed < end)
                        .count();
    }

    String description() {
        return "habitual seeds, then " + from + " to " + to;
    }

    private static int[] habitual() {
        IntStream favourites = IntStream.of(666, 1000, 1337, 8675309);
        IntStream runs = Stream.of("123456789", "987654321", "314159265", "271828182", "100000000", "101010101")
                .flatMapToInt(Candidates::beginnings);
        IntStream countdowns =
                IntStream.rangeClosed(3, 8).map(digits -> Integer.parseInt("987654321".substring(9 - digits)));
        IntStream repeats = IntStream.rangeClosed(1, 9)
                .flatMap(digit -> beginnings(Integer.toString(digit).repeat(9)));
        return Stream.of(
                        IntStream.rangeClosed(0, 100),
                        favourites,
                        runs,
                        countdowns,
                        repeats,
                        IntStream.rangeClosed(1950, 2050),
                        IntStream.range(0, 10_000),
                        dates())
                .reduce(IntStream.empty(), IntStream::concat)
                .distinct()
                .toArray();
    }

    private static IntStream beginnings(String digits) {
        return IntStream.rangeClosed(3, digits.length()).map(length -> Integer.parseInt(digits.substring(0, length)));
    }

    /** As 20190314, 14032019 and 3142019. */
    private static IntStream dates() {
        return LocalDate.of(2000, 1, 1).datesUntil(LocalDate.of(2036, 1, 1)).flatMapToInt(date -> {
            int year = date.getYear();
            int month = date.getMonthValue();
            int day = date.getDayOfMonth();
            return IntStream.of(
                    year * 10_000 + month * 100 + day,
                    day * 1_000_000 + month * 10_000 + year,
                    month * 1_000_000 + day * 10_000 + year);
        });
    }
}

package org.sampler.report.course;

/** English for counts. */
final class Words {
    private Words() {}

    static String count(long n, String noun) {
        return n + " " + noun + (n == 1 ? "" : "s");
    }
}

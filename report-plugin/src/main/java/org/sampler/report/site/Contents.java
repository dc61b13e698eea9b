package org.sampler.report.site;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.Arrays;
import java.util.HexFormat;

/** Compares files as git does: a checkout may change the line endings of text, and that is no edit. */
final class Contents {
    private static final int SNIFFED_BYTES = 8000;

    private Contents() {}

    static boolean same(byte[] a, byte[] b) {
        return Arrays.equals(a, b) || Arrays.equals(withUnixLines(a), withUnixLines(b));
    }

    static String fingerprint(byte[] bytes) {
        try {
            return HexFormat.of().formatHex(MessageDigest.getInstance("SHA-256").digest(withUnixLines(bytes)));
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException("Every JDK has SHA-256", e);
        }
    }

    static boolean isText(byte[] bytes) {
        for (int i = 0; i < Math.min(bytes.length, SNIFFED_BYTES); i++) {
            if (bytes[i] == 0) {
                return false;
            }
        }
        return true;
    }

    private static byte[] withUnixLines(byte[] bytes) {
        return isText(bytes)
                ? new String(bytes, ISO_8859_1).replace("\r\n", "\n").getBytes(ISO_8859_1)
                : bytes;
    }
}

package org.sampler.report.site;

import java.io.IOException;

/** A refusal to touch the site. The message names the file, the cause and the remedy. */
public final class SiteException extends IOException {
    private static final long serialVersionUID = 1L;

    SiteException(String message) {
        super(message);
    }
}

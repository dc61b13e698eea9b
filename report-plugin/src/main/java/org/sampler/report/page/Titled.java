package org.sampler.report.page;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Markdown split into its title and the rest. */
record Titled(String title, String body) {
    private static final Pattern HEADING = Pattern.compile("\\s*+#[ \\t]++([^\\n]*[^\\s])");

    /** Takes the title from an opening {@code # Title}, if there is one. */
    static Titled of(String markdown, String otherwise) {
        Matcher heading = HEADING.matcher(markdown);
        return heading.lookingAt()
                ? new Titled(heading.group(1), markdown.substring(heading.end()))
                : new Titled(otherwise, markdown);
    }

    String heading(String description, Fragments fragments) {
        String lead = fragments.label(description);
        return "# " + title + "\n\n" + (lead.isEmpty() ? "" : fragments.within("div", "class=\"lead\"", lead));
    }
}

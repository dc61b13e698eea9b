package org.sampler.report.page;

import freemarker.core.InvalidReferenceException;
import freemarker.template.TemplateException;
import freemarker.template.TemplateNotFoundException;
import java.util.Collection;
import java.util.regex.Pattern;
import org.sampler.syntax.Suggestions;

/** Rewords FreeMarker's messages, which are written for Java programmers, as one line for an author. */
final class TemplateErrors {
    static final String BACKSLASH = "a backslash in a template's string must be doubled; or write r\"$\\pi$\"";

    private static final String AS_TEXT = "to show [=, <# or <@ as text, put it in <#noparse>...</#noparse>";
    private static final Pattern DETAIL = Pattern.compile(
            "(?s)\\s*(?:\\n----|\\nThe blamed expression|, but was expecting|\\nWas expecting| \\(Note that).*"
                    + "| \\(wrapper: [^)]*\\)| *\\[in (?:nameless )?template [^]]*]");

    private TemplateErrors() {}

    static String ofSyntax(String message) {
        if (message.startsWith("Lexical error") && message.matches("(?s).*\\\\u201[89cd].*")) {
            return "a template needs straight quotes, not curly ones; retype them";
        }
        if (message.startsWith("Lexical error") && message.contains("\\\\")) {
            return BACKSLASH;
        }
        return "template syntax: " + oneLine(message) + "; " + AS_TEXT;
    }

    static String of(TemplateException error, Collection<String> names) {
        if (error.getCause() instanceof TemplateNotFoundException missing) {
            return "'" + missing.getTemplateName() + "' leads outside the experiments folder; copy the file into it";
        }
        String blamed = error.getBlamedExpressionString();
        if (error instanceof InvalidReferenceException && blamed != null) {
            String suggestion = Suggestions.didYouMean(blamed, names);
            return "the template has no '" + blamed + "'"
                    + (!suggestion.isEmpty() || !names.contains("value")
                            ? suggestion
                            : "; the experiment's names go in quotes, as in [=value(\"mean(x)\")]");
        }
        return oneLine(error.getMessageWithoutStackTop());
    }

    private static String oneLine(String message) {
        return DETAIL.matcher(message)
                .replaceAll("")
                .replace("==> ", "")
                .replaceAll("\\s+", " ")
                .replaceFirst("[.: ]+$", "");
    }
}

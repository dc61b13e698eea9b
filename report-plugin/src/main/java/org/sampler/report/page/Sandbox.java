package org.sampler.report.page;

import freemarker.core.ParseException;
import freemarker.core.TemplateElement;
import freemarker.template.Configuration;
import freemarker.template.Template;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.sampler.syntax.Position;
import org.sampler.syntax.ProblemException;

/**
 * Cuts FreeMarker down to a language that cannot reach Java or the clock, and that ends in bounded time and memory.
 *
 * <p>Whether {@code ?new} is code or part of a sentence is for FreeMarker's parser to say. So we parse a copy in which
 * everything forbidden is overwritten with characters that are harmless in text and a syntax error in code.
 */
@SuppressWarnings("deprecation") // A template's tree has no other public view.
final class Sandbox {
    /** The directive that charges for each turn of a loop and each include. */
    static final String METER = "meter";

    private static final int MAX_CHARACTERS = 500_000;
    private static final int MAX_OPERATIONS = 32;
    private static final String DIRECTIVES = "if|elseif|else|list|sep|break|assign|include|noparse|t|lt|rt";
    private static final String BUILT_INS = "size|length|first|last|index|counter|is_first|is_last|has_next"
            + "|has_content|then|keys|values|upper_case|lower_case|cap_first|trim|contains|starts_with|ends_with"
            + "|round|floor|ceiling|abs|c";
    private static final String SPECIAL_VARIABLES =
            "now|version|locale_object|main|namespace|globals|locals|vars" + "|data_model|get_optional_template";
    private static final String BOUND = "[\\w-]{1,40}+(?:\\(\"[^\"\\[\\\\]{0,200}+\"\\))?";

    // Slicing a range fills memory, even while parsing, so a range may only be listed. \x could spell any of these.
    private static final Pattern FORBIDDEN =
            Pattern.compile("(?<allowed><#list +" + BOUND + " *\\.\\.<? *" + BOUND + " +as "
                    + "|\\?\\?|\\?(?:" + BUILT_INS + ")\\b|</?#(?:" + DIRECTIVES + ")\\b|\\\\\\\\)"
                    + "|\\?\\w*|</?#[a-zA-Z]\\w*|\\.\\.|\\\\x|\\.\\s*+(?:(?:" + SPECIAL_VARIABLES
                    + ")\\b|(?=[<\\[][#!]--))");
    private static final Pattern PLAIN_STRING = Pattern.compile("\"(?:[^\"\\\\\\[]|\\\\.|\\[(?!=))*+\"");
    private static final Pattern ARITHMETIC = Pattern.compile("[+*/]|\\[=");
    private static final Pattern VARIABLE = Pattern.compile("(?<![\\p{L}\\w$@])[\\p{L}_$@][\\p{L}\\w$@]*+(?!\\()");

    private final Prose prose;
    private final List<Integer> lineStarts = new ArrayList<>(List.of(0));
    private final SortedMap<Integer, String> refusals = new TreeMap<>();
    private final SortedMap<Integer, String> meters = new TreeMap<>();

    private Sandbox(Prose prose) {
        this.prose = prose;
        for (int end = prose.text().indexOf('\n'); end >= 0; end = prose.text().indexOf('\n', end + 1)) {
            lineStarts.add(end + 1);
        }
    }

    /** The template's text with a meter in each loop. {@code exact} must not strip white space. */
    static String admit(Prose prose, Configuration exact) {
        if (prose.text().length() > MAX_CHARACTERS) {
            throw new ProblemException(prose.at(0), "longer than 500,000 characters; split it into several pages");
        }
        var sandbox = new Sandbox(prose);
        sandbox.inspect(sandbox.parse(exact).getRootTreeNode());
        var metered = new StringBuilder();
        int end = 0;
        for (Map.Entry<Integer, String> meter : sandbox.meters.entrySet()) {
            metered.append(prose.text(), end, meter.getKey()).append(meter.getValue());
            end = meter.getKey();
        }
        return metered + prose.text().substring(end);
    }

    /** Reached through the data model, which a template cannot assign to. */
    static String meter(int characters) {
        return "<@.data_model." + METER + " characters=" + characters + "/>";
    }

    private Template parse(Configuration exact) {
        if (prose.text().stripLeading().startsWith("[#ftl")) {
            throw new ProblemException(prose.at(0), "a template cannot change its settings; remove [#ftl]");
        }
        try {
            return new Template(prose.file(), masked(), exact);
        } catch (ParseException e) {
            throw explained(e);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private String masked() {
        var copy = new StringBuilder(prose.text());
        for (Matcher found = FORBIDDEN.matcher(prose.text()); found.find(); ) {
            if (found.group("allowed") == null) {
                String text = found.group();
                int sign = text.indexOf('#') + text.indexOf('\\') + 2;
                copy.setCharAt(found.start() + sign, text.contains("#") ? 'Z' : '^');
                refusals.put(found.start(), text);
            }
        }
        return copy.toString();
    }

    private ProblemException explained(ParseException error) {
        int line = Math.max(1, Math.min(error.getLineNumber(), lineStarts.size()));
        int offset = offset(line, Math.max(1, error.getColumnNumber()));
        SortedMap<Integer, String> near = refusals.subMap(offset - 1, offset + 1);
        String message = near.isEmpty()
                ? TemplateErrors.ofSyntax(error.getEditorMessage())
                : refusal(near.getOrDefault(near.lastKey(), ""));
        return new ProblemException(new Position(prose.file(), line, Math.max(1, error.getColumnNumber())), message);
    }

    private static String refusal(String text) {
        if (text.contains("#")) {
            return "a template cannot use " + text + ">; it has if, list, assign, include and noparse";
        }
        return switch (text) {
            case ".." -> "a range can only be listed, as in <#list 1..5 as i>";
            case "\\x" -> TemplateErrors.BACKSLASH;
            default ->
                "a template cannot use " + text.strip()
                        + "; compute and format with value(\"...\", digits) or fixed(\"...\", decimals)";
        };
    }

    private void inspect(TemplateElement element) {
        String kind = element.getClass().getSimpleName();
        if (kind.equals("TextBlock") || kind.equals("Comment")) {
            return;
        }
        String tag = element.getDescription();
        if (ARITHMETIC.matcher(code(tag.substring(1))).results().count() > MAX_OPERATIONS) {
            throw refuse(element, "too much arithmetic for a template; compute it with value(\"...\")");
        }
        switch (kind) {
            case "IteratorBlock" -> {
                refuseGrowth(element, tag.substring("#list".length()).replaceFirst(" as [^\"]*$", ""));
                if (element.getChildCount() == 0) {
                    throw refuse(element, "this list does nothing; remove it");
                }
                int body = start((TemplateElement) element.getChildAt(0));
                meters.put(body, meter(offset(element.getEndLine(), element.getEndColumn()) - start(element)));
            }
            case "Assignment" -> refuseGrowth(element, tag.replaceFirst("^[^=]*?(?<![+*/])=", ""));
            case "BlockAssignment" -> throw refuse(element, "a template cannot assign a block; use <#include>");
            case "Include" -> {
                if (!PLAIN_STRING.matcher(tag.substring("#include ".length())).matches()) {
                    throw refuse(element, "give <#include> only a file's name in quotes");
                }
            }
            default -> {}
        }
        for (int i = 0; i < element.getChildCount(); i++) {
            inspect((TemplateElement) element.getChildAt(i));
        }
    }

    /** Forty lines of {@code s = s + s} would fill any memory. */
    private void refuseGrowth(TemplateElement element, String value) {
        String code = code(value);
        if (ARITHMETIC.matcher(code).find() && VARIABLE.matcher(code).find()) {
            throw refuse(
                    element,
                    "a template's variable cannot be built from others; compute it with let.NAME in the experiment");
        }
    }

    /** An expression without its strings, unless those hold code themselves. */
    private static String code(String expression) {
        return expression.contains("[=")
                ? expression
                : PLAIN_STRING.matcher(expression).replaceAll("");
    }

    private ProblemException refuse(TemplateElement element, String message) {
        return new ProblemException(prose.at(start(element)), message);
    }

    private int start(TemplateElement element) {
        return offset(element.getBeginLine(), element.getBeginColumn());
    }

    private int offset(int line, int column) {
        return lineStarts.get(line - 1) + column - 1;
    }
}

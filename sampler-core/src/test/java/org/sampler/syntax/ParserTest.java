package org.sampler.syntax;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;

class ParserTest {
    private static final String[] PIECES =
            ("1 2.5 1e3 4L x é.1 `a\u00a0b` 'q' TRUE Inf + - * / ^ %% %/% : < == ! & || ( ) ( ) [ ] { } , ; $ = <- "
                            + "if else function \\ \n # f( if(x) function(a) \" % . 1e \u2212 \uD83D \0 NA [[")
                    .split(" ", -1);

    private static String reread(String text) {
        return Deparser.toR(Parser.parse(Source.of(text)));
    }

    private static String structure(Expr expr) {
        return expr.toString().replaceAll("at=expression:\\d+:\\d+", "");
    }

    @Test
    void anyTextGivesATreeOrALocatedError() {
        Random random = new Random(1);
        int trees = 0;
        for (int i = 0; i < 60_000; i++) {
            String text = random.ints(1 + random.nextInt(7), 0, PIECES.length)
                    .mapToObj(k -> random.nextInt(50) == 0 ? String.valueOf((char) random.nextInt(1 << 16)) : PIECES[k])
                    .collect(Collectors.joining(random.nextBoolean() ? " " : ""));
            try {
                Parser.parse(new Source(text, offset -> new Position("file", 1, offset + 1)));
                trees++;
            } catch (ProblemException e) {
                assertThat(e.problems().get(0).at().column()).isBetween(1, text.length() + 1);
            }
        }
        assertThat(trees).isGreaterThan(1000);
    }

    @Test
    void aWrittenTreeReadsBackTheSame() {
        Random random = new Random(2);
        for (int i = 0; i < 2000; i++) {
            Expr tree = Parser.parse(Source.of(bracketed(random, 4)));
            String written = Deparser.toR(tree);
            assertThat(structure(Parser.parse(Source.of(written)))).as(written).isEqualTo(structure(tree));
        }
    }

    private static String bracketed(Random random, int depth) {
        if (depth == 0) {
            return List.of("x", "0.1", "1e-300", "3L", "`if`", "'a\\\"'").get(random.nextInt(6));
        }
        String a = "(" + bracketed(random, random.nextInt(depth)) + ")";
        String b = "(" + bracketed(random, depth - 1) + ")";
        Operator operator = List.of(Operator.values()).get(random.nextInt(Operator.values().length));
        return switch (random.nextInt(12)) {
            case 0 -> "if (x) " + b;
            case 1 -> "if (x) " + b + " else " + a;
            case 2 -> "function(p, q = " + a + ") " + b;
            case 3 -> "{ if (x) v <- " + b + " else " + a + "; v }";
            case 4 -> b + "[" + a + "]$f";
            case 5 -> b + "(1, n = " + a + ")";
            case 6 -> "-" + b;
            default ->
                operator.isPrefix()
                        ? operator.symbol() + b
                        : random.nextBoolean() ? a + operator.symbol() + b : b + operator.symbol() + a;
        };
    }

    @Test
    void deepOrLongTextIsRefused() {
        for (String piece : List.of("(", "-", "!", "1+", "2^", "f(", "x[", "{", "{if(x)", "if(x)1 else ", "\\(x)")) {
            assertThatThrownBy(() -> reread(piece.repeat(50_000) + "1"))
                    .as(piece)
                    .hasMessageContaining("more than 200");
        }
        for (String piece : List.of("$a", "[1]", "()")) {
            assertThatThrownBy(() -> reread("x" + piece.repeat(50_000)))
                    .as(piece)
                    .hasMessageContaining("more than 200");
        }
        assertThatThrownBy(() -> reread(" ".repeat(Parser.MAX_LENGTH) + "1")).hasMessageContaining("longer than");
        assertThat(reread("1+".repeat(199) + "1")).endsWith("1 + 1");
        assertThat(Parser.parse(Source.of("c(" + "1,".repeat(50_000) + "1)")).children())
                .hasSize(50_002);
    }

    @Test
    void aLineBreakEndsACommentAndNeverChangesTheMeaning() {
        assertThat(reread("1 # one\n- 2")).isEqualTo("1 - 2");
        assertThat(reread("{ a <- 1 # one\n b = 2\n a +\n b }")).isEqualTo("{ a <- 1; b <- 2; a + b }");
        assertThat(reread("{ (a\n- b)\n* 2 }")).isEqualTo("{ (a - b) * 2 }");
        assertThat(reread("{ if (a)\n-1\nelse 2;\n-a }")).isEqualTo("{ if (a) -1 else 2; -a }");
        assertThatThrownBy(() -> reread("{ a\n+ b }"))
                .hasMessageStartingWith("expression:2:1: a line that starts with '+'");
    }

    @Test
    void pastedSpacesAndMinusSignsReadAsPlainOnes() {
        assertThat(reread("\u22121e\u22122\u00a0\u2013\u202fdurée")).isEqualTo("-0.01 - durée");
    }

    @Test
    void texInAStringSurvives() {
        assertThat(reread("f(main = '$\\theta$ \"x\"')")).isEqualTo("f(main = \"$\\\\theta$ \\\"x\\\"\")");
    }

    @Test
    void suggestionsAreNearAndDoNotDependOnOrder() {
        assertThat(Suggestions.didYouMean("dnrom", List.of("rnorm", "dnorm"))).isEqualTo("; did you mean 'dnorm'?");
        assertThat(Suggestions.didYouMean("xnorm", List.of("rnorm", "dnorm")))
                .isEqualTo(Suggestions.didYouMean("xnorm", List.of("dnorm", "rnorm")));
        assertThat(Suggestions.didYouMean("q", List.of("x", "mean"))).isEmpty();
    }
}

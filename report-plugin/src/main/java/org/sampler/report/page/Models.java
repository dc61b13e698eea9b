package org.sampler.report.page;

import freemarker.template.SimpleHash;
import freemarker.template.SimpleNumber;
import freemarker.template.SimpleScalar;
import freemarker.template.SimpleSequence;
import freemarker.template.TemplateModel;
import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.sampler.math.Decimals;

/** Shows plain data to a template. FreeMarker's own wrappers would also show it the methods of Java objects. */
final class Models {
    private Models() {}

    static @Nullable TemplateModel wrap(@Nullable Object value) {
        if (value == null || value instanceof TemplateModel) {
            return (TemplateModel) value;
        }
        if (value instanceof Double number) {
            // FreeMarker would convert it through Double.toString, whose digits depend on the JDK.
            return new SimpleNumber(Double.isFinite(number) ? new BigDecimal(Decimals.exact(number)) : number);
        }
        if (value instanceof List<?> list) {
            return new SimpleSequence(list, Models::wrap);
        }
        if (value instanceof Map<?, ?> map) {
            return new SimpleHash(new TreeMap<>(map), Models::wrap);
        }
        return new SimpleScalar((String) value);
    }
}

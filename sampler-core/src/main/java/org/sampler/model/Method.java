package org.sampler.model;

import java.util.List;
import org.sampler.expression.Environment;
import org.sampler.syntax.Expr;

/** One way of sampling, set up for one spec. It keeps the code that it generates. */
interface Method {
    /** All that may read a name. */
    List<Expr> expressions();

    PreparedStep prepare(Environment names);
}

package org.sampler.compile;

import java.lang.invoke.MethodHandles;
import java.lang.reflect.Constructor;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Supplier;

/** Loads lowered code as hidden classes, which are unloaded with it. Equal code shares a class, whatever its inputs. */
final class Loader {
    private record Loaded(List<Class<?>> inputTypes, List<Body> bodies, Constructor<?> constructor) {}

    private final List<Loaded> loaded = new CopyOnWriteArrayList<>();

    /** Makes instances, each with scratch of its own. */
    <T> Supplier<T> load(Class<T> superclass, Code code, List<Body> bodies) {
        Constructor<?> constructor = constructor(superclass, code.inputTypes(), bodies);
        Object[] inputs = code.inputs();
        return () -> {
            Object[] own = inputs.clone();
            for (int i = 0; i < own.length; i++) {
                own[i] = own[i] instanceof Scratch ? new Scratch() : own[i];
            }
            try {
                return superclass.cast(constructor.newInstance(new Object[] {own}));
            } catch (ReflectiveOperationException e) {
                throw new LinkageError("cannot instantiate generated code", e);
            }
        };
    }

    int classes() {
        return loaded.size();
    }

    private Constructor<?> constructor(Class<?> superclass, List<Class<?>> inputTypes, List<Body> bodies) {
        for (Loaded other : loaded) {
            if (other.inputTypes().equals(inputTypes) && other.bodies().equals(bodies)) {
                return other.constructor();
            }
        }
        try {
            Constructor<?> constructor = MethodHandles.lookup()
                    .defineHiddenClass(Assembler.assemble(superclass, inputTypes, bodies), true)
                    .lookupClass()
                    .getConstructor(Object[].class);
            loaded.add(new Loaded(inputTypes, bodies, constructor));
            return constructor;
        } catch (ReflectiveOperationException e) {
            throw new LinkageError("cannot load generated code", e);
        }
    }
}

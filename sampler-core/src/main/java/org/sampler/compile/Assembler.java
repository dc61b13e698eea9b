package org.sampler.compile;

import static org.objectweb.asm.Opcodes.ACC_FINAL;
import static org.objectweb.asm.Opcodes.ACC_PRIVATE;
import static org.objectweb.asm.Opcodes.ACC_PUBLIC;
import static org.objectweb.asm.Opcodes.ALOAD;
import static org.objectweb.asm.Opcodes.ATHROW;
import static org.objectweb.asm.Opcodes.GOTO;
import static org.objectweb.asm.Opcodes.ILOAD;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.ISTORE;

import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.sampler.compile.Operand.Local;

/** Writes bodies as a class whose constructor takes the inputs, and passes them on to the superclass. */
final class Assembler {
    private static final String NAME = "org/sampler/compile/Generated";
    private static final String CONSTRUCTOR = "([Ljava/lang/Object;)V";

    private final MethodVisitor out;
    private final Map<Integer, Integer> localSlots = new HashMap<>();
    private final Map<Class<?>, Integer> argumentSlots = new HashMap<>();
    private int nextSlot = 1;

    private Assembler(MethodVisitor out) {
        this.out = out;
    }

    static byte[] assemble(Class<?> superclass, List<Class<?>> inputs, List<Body> bodies) {
        ClassWriter writer = new ClassWriter(ClassWriter.COMPUTE_FRAMES);
        writer.visit(Opcodes.V17, ACC_FINAL, NAME, null, Type.getInternalName(superclass), null);
        for (int i = 0; i < inputs.size(); i++) {
            writer.visitField(ACC_PRIVATE | ACC_FINAL, field(i), Type.getDescriptor(inputs.get(i)), null, null);
        }
        constructor(writer.visitMethod(ACC_PUBLIC, "<init>", CONSTRUCTOR, null, null), superclass, inputs);
        for (Body body : bodies) {
            Method method = body.overridden();
            String descriptor = Type.getMethodDescriptor(method);
            new Assembler(writer.visitMethod(ACC_PUBLIC, method.getName(), descriptor, null, null)).write(body);
        }
        return writer.toByteArray();
    }

    private static String field(int input) {
        return "input".concat(Integer.toString(input));
    }

    private static void constructor(MethodVisitor out, Class<?> superclass, List<Class<?>> inputs) {
        out.visitVarInsn(ALOAD, 0);
        out.visitVarInsn(ALOAD, 1);
        out.visitMethodInsn(INVOKESPECIAL, Type.getInternalName(superclass), "<init>", CONSTRUCTOR, false);
        for (int i = 0; i < inputs.size(); i++) {
            Class<?> type = inputs.get(i);
            out.visitVarInsn(ALOAD, 0);
            out.visitVarInsn(ALOAD, 1);
            out.visitLdcInsn(i);
            out.visitInsn(Opcodes.AALOAD);
            out.visitTypeInsn(Opcodes.CHECKCAST, Type.getInternalName(type.isPrimitive() ? Number.class : type));
            if (type.isPrimitive()) {
                String unbox = type == int.class ? "intValue" : "doubleValue";
                out.visitMethodInsn(INVOKEVIRTUAL, "java/lang/Number", unbox, type == int.class ? "()I" : "()D", false);
            }
            out.visitFieldInsn(Opcodes.PUTFIELD, NAME, field(i), Type.getDescriptor(type));
        }
        out.visitInsn(Opcodes.RETURN);
        out.visitMaxs(0, 0);
    }

    private void write(Body body) {
        for (Class<?> type : body.overridden().getParameterTypes()) {
            argumentSlots.put(type, allocate(type));
        }
        write(body.instructions());
        if (body.result() != null) {
            push(body.result());
        }
        out.visitInsn(Type.getReturnType(body.overridden()).getOpcode(Opcodes.IRETURN));
        out.visitMaxs(0, 0);
    }

    private void write(List<Instruction> block) {
        for (Instruction instruction : block) {
            if (instruction instanceof Instruction.Primitive primitive) {
                push(primitive.operands());
                if (primitive.opcode() != Opcodes.NOP) {
                    out.visitInsn(primitive.opcode());
                }
                store(primitive.result());
            } else if (instruction instanceof Instruction.Invoke invoke) {
                push(invoke.operands());
                call(invoke.method());
                store(invoke.result());
            } else if (instruction instanceof Instruction.Branch branch) {
                write(branch);
            } else if (instruction instanceof Instruction.Loop loop) {
                write(loop);
            } else if (instruction instanceof Instruction.Return exit) {
                push(exit.value());
                out.visitInsn(Opcodes.IRETURN);
            } else {
                write((Instruction.Guard) instruction);
            }
        }
    }

    private void call(Method method) {
        boolean inInterface = method.getDeclaringClass().isInterface();
        int opcode = Modifier.isStatic(method.getModifiers())
                ? Opcodes.INVOKESTATIC
                : inInterface ? Opcodes.INVOKEINTERFACE : INVOKEVIRTUAL;
        String owner = Type.getInternalName(method.getDeclaringClass());
        out.visitMethodInsn(opcode, owner, method.getName(), Type.getMethodDescriptor(method), inInterface);
    }

    private void write(Instruction.Branch branch) {
        Label otherwise = new Label();
        Label end = new Label();
        push(branch.condition());
        out.visitJumpInsn(Opcodes.IFEQ, otherwise);
        write(branch.then());
        out.visitJumpInsn(GOTO, end);
        out.visitLabel(otherwise);
        write(branch.otherwise());
        out.visitLabel(end);
    }

    private void write(Instruction.Loop loop) {
        Label top = new Label();
        Label end = new Label();
        out.visitInsn(Opcodes.ICONST_0);
        store(loop.index());
        out.visitLabel(top);
        push(loop.index());
        push(loop.count());
        out.visitJumpInsn(Opcodes.IF_ICMPGE, end);
        write(loop.body());
        out.visitIincInsn(slot(loop.index()), 1);
        out.visitJumpInsn(GOTO, top);
        out.visitLabel(end);
    }

    private void write(Instruction.Guard guard) {
        Label start = new Label();
        Label handler = new Label();
        Label end = new Label();
        out.visitTryCatchBlock(start, handler, handler, "java/lang/IllegalArgumentException");
        out.visitLabel(start);
        write(guard.body());
        out.visitJumpInsn(GOTO, end);
        out.visitLabel(handler);
        push(guard.blame());
        out.visitInsn(Opcodes.SWAP);
        call(Code.method(Blame.class, "locate", 1));
        out.visitInsn(ATHROW);
        out.visitLabel(end);
    }

    private void push(List<Operand> operands) {
        for (Operand operand : operands) {
            push(operand);
        }
    }

    private void push(Operand operand) {
        Type type = Type.getType(operand.type());
        if (operand instanceof Operand.Immediate immediate) {
            out.visitLdcInsn(immediate.value());
        } else if (operand instanceof Operand.Static field) {
            out.visitFieldInsn(
                    Opcodes.GETSTATIC, type.getInternalName(), field.constant().name(), type.getDescriptor());
        } else if (operand instanceof Local local) {
            out.visitVarInsn(type.getOpcode(ILOAD), slot(local));
        } else if (operand instanceof Operand.Argument) {
            out.visitVarInsn(type.getOpcode(ILOAD), argumentSlots.getOrDefault(operand.type(), -1));
        } else {
            out.visitVarInsn(ALOAD, 0);
            if (operand instanceof Operand.Input input) {
                out.visitFieldInsn(Opcodes.GETFIELD, NAME, field(input.index()), type.getDescriptor());
            }
        }
    }

    private void store(@Nullable Local local) {
        if (local != null) {
            out.visitVarInsn(Type.getType(local.type()).getOpcode(ISTORE), slot(local));
        }
    }

    private int slot(Local local) {
        Integer slot = localSlots.get(local.id());
        if (slot == null) {
            slot = allocate(local.type());
            localSlots.put(local.id(), slot);
        }
        return slot;
    }

    private int allocate(Class<?> type) {
        int slot = nextSlot;
        nextSlot += Type.getType(type).getSize();
        return slot;
    }
}

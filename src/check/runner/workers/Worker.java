package finfang;

import java.io.BufferedInputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.util.HashMap;
import java.util.Map;

/**
 * Runs Main on one case after another, each time with its classes loaded anew, and so with fresh statics.
 *
 * <p>Usage: Worker PORT PASSWORD. See worker.rs. This must build with Java 8.
 */
public final class Worker {
    private static final Map<String, byte[]> CLASS_FILES = new HashMap<>();
    private static final FileInputStream INPUT = new FileInputStream(FileDescriptor.in);
    private static final FileOutputStream OUTPUT = new FileOutputStream(FileDescriptor.out);
    private static final FileOutputStream ERRORS = new FileOutputStream(FileDescriptor.err);

    private static boolean isWarm;
    /** Null until the program exits or crashes. */
    private static volatile Integer status;

    private Worker() {}

    /** Thrown to unwind the program when it exits. */
    private static final class Exit extends Error {
        private static final long serialVersionUID = 1;
    }

    /** The program's copy calls this in place of System.exit. */
    public static void exit(int given) {
        if (!isWarm) {
            System.exit(given);
        }
        if (status == null) {
            status = given;
        }
        throw new Exit();
    }

    private static final class FreshClasses extends ClassLoader {
        FreshClasses() {
            super(ClassLoader.getSystemClassLoader().getParent());
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            if (name.equals(Worker.class.getName())) {
                return Worker.class;
            }
            byte[] bytes = CLASS_FILES.get(name);
            if (bytes == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, bytes, 0, bytes.length);
        }
    }

    /** A standard stream that the program cannot close for good, and that takes nothing after its exit. */
    private static PrintStream outputStream(FileOutputStream file) {
        return new PrintStream(new OutputStream() {
            @Override
            public void write(int one) throws IOException {
                write(new byte[] {(byte) one}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                if (status == null) {
                    file.write(bytes, start, length);
                }
            }
        });
    }

    private static int runCase() throws ReflectiveOperationException, InterruptedException {
        status = null;
        System.setIn(new BufferedInputStream(INPUT) {
            @Override
            public void close() {}
        });
        System.setOut(outputStream(OUTPUT));
        System.setErr(outputStream(ERRORS));
        Method main = new FreshClasses().loadClass("Main").getDeclaredMethod("main", String[].class);
        main.setAccessible(true);
        try {
            main.invoke(null, (Object) new String[0]);
        } catch (InvocationTargetException | ExceptionInInitializerError thrown) {
            thrown.getCause().printStackTrace();
            status = status == null ? Integer.valueOf(1) : status;
        }
        Thread[] threads = new Thread[Thread.activeCount()];
        Thread.enumerate(threads);
        for (Thread thread : threads) {
            if (thread != null && thread != Thread.currentThread() && !thread.isDaemon()) {
                thread.join();
            }
        }
        return status == null ? 0 : status;
    }

    public static void main(String[] arguments) throws Exception {
        isWarm = true;
        for (File file : new File(System.getProperty("java.class.path")).listFiles()) {
            if (file.getName().endsWith(".class")) {
                CLASS_FILES.put(file.getName().replace(".class", ""), Files.readAllBytes(file.toPath()));
            }
        }
        try (Socket channel = new Socket(InetAddress.getByName("127.0.0.1"), Integer.parseInt(arguments[0]))) {
            channel.getOutputStream().write((arguments[1] + "\n").getBytes());
            while (channel.getInputStream().read() >= 0) {
                channel.getOutputStream().write((runCase() + "\n").getBytes());
            }
        }
    }
}

package org.tubes.api;

import java.io.IOException;
import java.util.List;
import org.osgi.annotation.versioning.ConsumerType;

/**
 * Reads one file format. It only hands over cells: finding the header, choosing types, unpacking gzip and enforcing
 * limits are done for it.
 */
@ConsumerType
public interface TableReader extends Plugin {
    /** The options that it honours, which then appear on the command line. */
    default List<Option<?>> options() {
        return List.of();
    }

    /**
     * Whether a file is in its format. A file that no reader claims is read as delimited text.
     *
     * @param fileName in lower case, without any {@code .gz}
     * @param head the file's first few thousand bytes
     */
    boolean claims(String fileName, byte[] head);

    /** Whether it needs {@link Source#file}; a stream is then copied to a temporary file first. */
    default boolean seeks() {
        return false;
    }

    /** Whether it reads a folder of such files as one table; {@link Source#file} is then the folder. */
    default boolean readsFolders() {
        return false;
    }

    /** Gives every row to {@code rows}, in order and on the calling thread. The source may be opened once. */
    void read(Source source, Options options, Rows rows) throws IOException;
}

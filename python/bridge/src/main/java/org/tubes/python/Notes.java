package org.tubes.python;

import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.tubes.api.Listener;

/** Collects the notes of one call, which Python then gives as warnings on the caller's own thread. */
public final class Notes implements Listener {
    private final Queue<String> texts = new ConcurrentLinkedQueue<>();

    @Override
    public void note(String text) {
        texts.add(text);
    }

    public String[] all() {
        return texts.stream().distinct().toArray(String[]::new);
    }
}

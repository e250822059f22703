package com.example.tubes;

import org.osgi.service.component.annotations.Component;
import org.tubes.api.Delta;

/** A δ that calls a feature essential when its mean is halfway or more from the other class's mean to 0 or 1. */
@Component
public final class Halfway implements Delta {
    @Override
    public String name() {
        return "halfway";
    }

    @Override
    public double lower(double otherMean, double points, int columns) {
        return otherMean / 2;
    }

    @Override
    public double upper(double otherMean, double points, int columns) {
        return (otherMean + 1) / 2;
    }
}

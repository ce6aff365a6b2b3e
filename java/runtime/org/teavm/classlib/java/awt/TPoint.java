package org.teavm.classlib.java.awt;

import marbles.runtime.Fields;
import org.teavm.classlib.java.awt.geom.TPoint2D;

public class TPoint extends TPoint2D implements Fields {
    public int x, y;

    public TPoint() {}

    public TPoint(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public TPoint(TPoint other) {
        this(other.x, other.y);
    }

    @Override
    public double getX() {
        return x;
    }

    @Override
    public double getY() {
        return y;
    }

    public TPoint getLocation() {
        return new TPoint(this);
    }

    public void setLocation(TPoint other) {
        move(other.x, other.y);
    }

    public void setLocation(int x, int y) {
        move(x, y);
    }

    public void move(int x, int y) {
        this.x = x;
        this.y = y;
    }

    public void translate(int dx, int dy) {
        move(x + dx, y + dy);
    }

    @Override
    public String toString() {
        return "java.awt.Point[x=" + x + ",y=" + y + "]";
    }

    @Override
    public Object[] marblesFields() {
        return new Object[] {"x", x, "y", y};
    }
}

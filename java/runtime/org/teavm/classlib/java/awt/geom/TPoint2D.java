package org.teavm.classlib.java.awt.geom;

public abstract class TPoint2D implements Cloneable {
    public abstract double getX();

    public abstract double getY();

    public double distanceSq(double x, double y) {
        return (x - getX()) * (x - getX()) + (y - getY()) * (y - getY());
    }

    public double distanceSq(TPoint2D other) {
        return distanceSq(other.getX(), other.getY());
    }

    public double distance(double x, double y) {
        return Math.sqrt(distanceSq(x, y));
    }

    public double distance(TPoint2D other) {
        return Math.sqrt(distanceSq(other));
    }

    @Override
    public Object clone() {
        try {
            return super.clone();
        } catch (CloneNotSupportedException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof TPoint2D point && point.getX() == getX() && point.getY() == getY();
    }

    @Override
    public int hashCode() {
        return Long.hashCode(Double.doubleToLongBits(getX()) ^ 31 * Double.doubleToLongBits(getY()));
    }
}

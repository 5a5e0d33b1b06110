#pragma once

/// Functions that give the same bits on every system. Those of the C library differ in their last
/// digit, which is enough to move a wall. These use only the operations that IEEE 754 defines
/// exactly, and are right to about 14 digits.
namespace mapwright::portable {

double sin(double x);
double cos(double x);
double atan2(double y, double x);
double exp(double x);
double log(double x);
/// Is exact if the result is a whole number that a double can hold.
double pow(double base, double exponent);

} // namespace mapwright::portable

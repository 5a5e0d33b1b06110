#pragma once

#include <QString>

class QWidget;

namespace mapwright {

/// Empty if the user cancels.
QString askForImage(QWidget* parent, const QString& near);

/// Throws Error unless the file can be read as an image.
void requireImage(const QString& path);

} // namespace mapwright

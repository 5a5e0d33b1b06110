#pragma once

#include "editor/ui/widgets/field.h"

#include <QIcon>

namespace mapwright {

/// A widget bound to a field.
struct Control {
    Field field;
    QWidget* widget = nullptr;
    /// Shows the field's value without setting it.
    std::function<void()> refresh;
    /// Whether the widget shows the field's label itself.
    bool hasOwnLabel = false;
};

struct Choice {
    QString text;
    QVariant value;
    QIcon icon;
};

/// Choices whose values are their positions, as those of an enumeration are.
QList<Choice> numbered(const QStringList& texts);

namespace controls {

Control text(const Field& field);
Control paragraph(const Field& field);
Control integer(const Field& field, int minimum, int maximum, const QString& suffix = {});
Control number(const Field& field, double minimum, double maximum, const QString& suffix = {});
/// A slider beside a number. A drag is one change to undo, and Escape calls it off.
/// The slider may end before `maximum`, to give the useful values its whole length.
Control slider(const Field& field, int minimum, int maximum, int decimals,
               const QString& suffix = {}, std::optional<int> sliderEnd = std::nullopt);
/// Width and height, of a QSize.
Control size(const Field& field, int maximum);
Control flag(const Field& field);
Control choice(const Field& field, const QList<Choice>& choices);
Control colour(const Field& field, bool hasAlpha);
/// A path beside a button that calls `browse` with the path so far; an empty answer is a cancel.
/// A relative path that is typed counts from `folder`.
Control path(const Field& field, const QString& folder,
             const std::function<QString(const QString&)>& browse);
/// Shows the field's text, and calls `pressed`.
Control button(const Field& field, const std::function<void()>& pressed);

} // namespace controls

} // namespace mapwright

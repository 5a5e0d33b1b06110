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
    /// True if the widget shows the field's label itself.
    bool hasOwnLabel = false;
    /// If set, a form shows the label in bold while this returns true: the value overrides an
    /// inherited one.
    std::function<bool()> isOverride;
};

struct Choice {
    QString text;
    QVariant value;
    QIcon icon;
};

/// Returns choices whose values are their indexes, as in an enumeration.
QList<Choice> numbered(const QStringList& texts);

namespace controls {

/// Creates a text box. If there are suggestions, it completes them and has a button that lists
/// them.
Control text(const Field& field, const QStringList& suggestions = {});
Control paragraph(const Field& field);
Control integer(const Field& field, int minimum, int maximum, const QString& suffix = {});
Control number(const Field& field, double minimum, double maximum, const QString& suffix = {});
/// Creates a slider with a number box. A drag is one undo step, and Escape cancels it. The slider
/// may end before `maximum`, so that its whole length covers the useful values.
Control slider(const Field& field, int minimum, int maximum, int decimals,
               const QString& suffix = {}, std::optional<int> sliderEnd = std::nullopt);
/// Creates the width and height boxes for a QSize.
Control size(const Field& field, int maximum);
Control flag(const Field& field);
Control choice(const Field& field, const QList<Choice>& choices);
/// Creates a button with a menu in which any number of `names` can be ticked. The value is a
/// QStringList.
Control ticks(const Field& field, const QStringList& names);
Control colour(const Field& field, bool hasAlpha);
/// Creates a path box with a button that calls `browse` with the current path. An empty result
/// means cancel. A typed relative path is resolved against `folder`.
Control path(const Field& field, const QString& folder,
             const std::function<QString(const QString&)>& browse);
/// Creates a button that shows the field's text and calls `pressed`.
Control button(const Field& field, const std::function<void()>& pressed);

} // namespace controls

} // namespace mapwright

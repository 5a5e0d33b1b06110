#pragma once

#include "editor/ui/widgets/controls.h"

#include <QWidget>

class QGridLayout;

namespace mapwright {

/// Rows of labelled controls.
class Form : public QWidget {
    Q_OBJECT

public:
    explicit Form(int margin = 8);

    /// Adds a row. `extra` is placed at the end of the row.
    void add(const Control& control, QWidget* extra = nullptr);
    /// Adds a widget that spans the whole width.
    void addWide(QWidget* widget);
    void addHeading(const QString& text, QWidget* extra = nullptr);
    void addNote(const QString& text);

    /// Scrolls to the control of the field with this label and gives it the focus, once the rows
    /// are laid out.
    void focusField(const QString& label);

    /// Shows every field's value.
    void refresh();
    /// Works like refresh(), but first removes all rows and calls `build` if `structure` has
    /// changed since the last call. The active control therefore keeps the focus while only values
    /// change.
    void sync(const QVariantList& structure, const std::function<void()>& build);

private:
    void clear();
    void chainTabOrder();

    QGridLayout* m_grid;
    int m_rows = 0;
    QList<Control> m_controls;
    std::optional<QVariantList> m_structure;
};

} // namespace mapwright

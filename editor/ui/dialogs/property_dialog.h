#pragma once

#include "core/model/legend.h"

#include <QDialog>

class QCheckBox;
class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace mapwright {

/// Asks for the name and the type of a property, and for its choices or its range.
class PropertyDialog : public QDialog {
    Q_OBJECT

public:
    /// `property` has no name if it is new. Without `takenNames`, the property is an item of a
    /// list, and has no name.
    PropertyDialog(QWidget& parent, Legend legend, const Property& property,
                   const std::optional<QStringList>& takenNames);

    /// Returns the definition, with the old value as far as the new type can represent it.
    Property edited() const;

private:
    void listTypes();
    QWidget* makeRangeRow();
    /// Returns the property, or one of its items if it is a list.
    Property editedItem() const;

    Legend m_legend;
    Property m_old;
    Property m_oldItem;
    QLineEdit* m_name;
    QComboBox* m_type;
    QCheckBox* m_isList;
    QPlainTextEdit* m_choices;
    bool m_hasRange = false;
    Property::Range m_range;
};

} // namespace mapwright

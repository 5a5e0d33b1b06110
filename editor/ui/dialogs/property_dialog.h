#pragma once

#include "core/model/property.h"

#include <QDialog>

class QComboBox;
class QLineEdit;
class QPlainTextEdit;

namespace mapwright {

/// Asks for the name and type of a property, and for the choices of an enumeration.
class PropertyDialog : public QDialog {
    Q_OBJECT

public:
    /// `property` has no name if it is new.
    PropertyDialog(QWidget& parent, const Property& property, const QStringList& takenNames);

    /// Returns the edited property. The old value is kept as far as the new type can represent it.
    Property edited() const;

private:
    Property m_old;
    QLineEdit* m_name;
    QComboBox* m_type;
    QPlainTextEdit* m_choices;
};

} // namespace mapwright

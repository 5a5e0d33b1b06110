#pragma once

#include <QBoxLayout>
#include <QDialog>
#include <QLabel>
#include <QMessageBox>
#include <QToolButton>

class QDialogButtonBox;
class QScrollArea;

/// Small parts that all panels and dialogs share. Text given to them is always plain text.
namespace mapwright {

/// Escapes `&` for buttons, tabs and menus, where it would mark a mnemonic.
inline QString withoutMnemonic(QString text)
{
    return text.replace(u'&', "&&");
}

/// Converts plain text to tooltip markup. Tooltips interpret markup, and only markup wraps.
QString plainToolTip(const QString& text);

/// Creates a plain-text label. `role` selects a style sheet rule: note, heading or alert.
QLabel* plainLabel(const QString& text, const char* role = "");

/// One line that ends in an ellipsis where it does not fit, with the whole text as its tooltip.
class ElidedLabel : public QLabel {
public:
    ElidedLabel();
    void setFullText(const QString& text);

protected:
    void paintEvent(QPaintEvent* event) override;
};

QToolButton* actionButton(QAction* action);
QToolButton* iconButton(const QString& iconName, const QString& text);

/// Creates a row of buttons for the bottom of a panel. A null entry adds a stretching gap.
QHBoxLayout* buttonRow(const QList<QWidget*>& buttons);

/// Wraps `content` in an area that scrolls only vertically.
QScrollArea* scrolling(QWidget* content);

/// Lays out a dialog with `content` above OK and Cancel.
QDialogButtonBox* fillDialog(QDialog& dialog, const QString& title, QWidget* content);

/// Returns the button that was pressed.
int showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Asks for a name. Returns an empty string if the user cancels.
QString askName(QWidget* parent, const QString& title, const QString& name);

} // namespace mapwright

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

/// For buttons, tabs and menus, where & would mark a shortcut.
inline QString withoutMnemonic(QString text)
{
    return text.replace(u'&', "&&");
}

/// Tooltips would read markup, and wrap only if they are markup.
QString plainToolTip(const QString& text);

/// `role` picks a rule of the style sheet: note, heading or alert.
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

/// A row of buttons for the foot of a panel. Null stands for a gap that stretches.
QHBoxLayout* buttonRow(const QList<QWidget*>& buttons);

/// Scrolls up and down only.
QScrollArea* scrolling(QWidget* content);

/// Lays out a dialog as `content` over OK and Cancel.
QDialogButtonBox* fillDialog(QDialog& dialog, const QString& title, QWidget* content);

/// Returns the button that was pressed.
int showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                QMessageBox::StandardButtons buttons = QMessageBox::Ok);

/// Asks for a name. Empty if the user cancels.
QString askName(QWidget* parent, const QString& title, const QString& name);

} // namespace mapwright

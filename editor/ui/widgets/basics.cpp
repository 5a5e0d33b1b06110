#include "editor/ui/widgets/basics.h"

#include "core/base/tr.h"
#include "editor/ui/widgets/icons.h"

#include <QDialogButtonBox>
#include <QInputDialog>
#include <QPainter>
#include <QScrollArea>
#include <QTextDocument>

namespace mapwright {

namespace {

/// Returns a width at which the window's title bar shows its whole title.
int widthForTitle(const QWidget& window)
{
    constexpr int buttonsWidth = 140;
    QFont bold = window.font();
    bold.setBold(true);
    return std::max(320, QFontMetrics(bold).horizontalAdvance(window.windowTitle()) + buttonsWidth);
}

} // namespace

QString plainToolTip(const QString& text)
{
    return text.isEmpty() ? text : Qt::convertFromPlainText(text, Qt::WhiteSpaceNormal);
}

QLabel* plainLabel(const QString& text, const char* role)
{
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    label->setProperty("role", role);
    label->setText(text);
    return label;
}

ElidedLabel::ElidedLabel()
{
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
}

void ElidedLabel::setFullText(const QString& text)
{
    setText(QString(text).replace(u'\n', u' '));
    setToolTip(plainToolTip(text));
}

void ElidedLabel::paintEvent(QPaintEvent*)
{
    QPainter(this).drawText(
        contentsRect(), Qt::AlignVCenter | Qt::TextSingleLine,
        fontMetrics().elidedText(text(), Qt::ElideRight, contentsRect().width()));
}

QToolButton* actionButton(QAction* action)
{
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setIconSize({18, 18});
    button->setAccessibleName(action->iconText());
    return button;
}

QToolButton* iconButton(const QString& iconName, const QString& text)
{
    auto* button = new QToolButton;
    button->setIcon(icon(iconName));
    button->setIconSize({18, 18});
    button->setText(withoutMnemonic(text));
    button->setToolTip(plainToolTip(text));
    button->setAccessibleName(text);
    return button;
}

QHBoxLayout* buttonRow(const QList<QWidget*>& buttons)
{
    auto* row = new QHBoxLayout;
    row->setContentsMargins(4, 2, 4, 2);
    row->setSpacing(2);
    for (QWidget* button : buttons) {
        if (button)
            row->addWidget(button);
        else
            row->addStretch();
    }
    return row;
}

QScrollArea* scrolling(QWidget* content)
{
    auto* area = new QScrollArea;
    area->setWidget(content);
    area->setWidgetResizable(true);
    area->setFrameShape(QFrame::NoFrame);
    area->setFocusPolicy(Qt::NoFocus);
    return area;
}

QDialogButtonBox* fillDialog(QDialog& dialog, const QString& title, QWidget* content)
{
    dialog.setWindowTitle(title);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(content, 1);
    layout->addWidget(buttons);
    layout->addStrut(std::min(widthForTitle(dialog), 640));
    return buttons;
}

int showMessage(QWidget* parent, QMessageBox::Icon icon, const QString& text, const QString& detail,
                QMessageBox::StandardButtons buttons)
{
    QMessageBox box(icon, QCoreApplication::applicationName(), {}, buttons, parent);
    box.setTextFormat(Qt::PlainText);
    box.setText(detail.isEmpty() ? text : text + "\n\n" + detail);
    // In some languages, Qt's own text for this button does not make clear that work is lost.
    if (QAbstractButton* discard = box.button(QMessageBox::Discard))
        discard->setText(Tr::tr("Discard"));
    // Enter must not lose work.
    if (buttons == (QMessageBox::Discard | QMessageBox::Cancel) ||
        buttons == (QMessageBox::Yes | QMessageBox::Cancel))
        box.setDefaultButton(QMessageBox::Cancel);
    return box.exec();
}

QString askName(QWidget* parent, const QString& title, const QString& name)
{
    QInputDialog dialog(parent);
    dialog.setWindowTitle(title);
    dialog.setLabelText(Tr::tr("Name"));
    dialog.setTextValue(name);
    dialog.resize(widthForTitle(dialog), dialog.sizeHint().height());
    return dialog.exec() == QDialog::Accepted ? dialog.textValue().simplified() : QString();
}

} // namespace mapwright

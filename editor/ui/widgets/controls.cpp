#include "editor/ui/widgets/controls.h"

#include "core/base/tr.h"
#include "editor/document/document.h"
#include "editor/ui/widgets/basics.h"
#include "editor/ui/widgets/drag_slider.h"
#include "editor/ui/widgets/icons.h"

#include <QAbstractItemView>
#include <QCheckBox>
#include <QColorDialog>
#include <QComboBox>
#include <QCompleter>
#include <QDir>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSpinBox>
#include <QStylePainter>
#include <QToolTip>

namespace mapwright {

namespace {

/// A widget that passes wheel events to the scrolling panel unless it has the focus.
template <typename Widget>
class NoStrayWheel : public Widget {
public:
    NoStrayWheel() { this->setFocusPolicy(Qt::StrongFocus); }

protected:
    void wheelEvent(QWheelEvent* event) override
    {
        if (this->hasFocus())
            Widget::wheelEvent(event);
        else
            event->ignore();
    }
};

/// A spin box that shows no trailing zeros and can shrink to fit its panel.
class NumberBox : public NoStrayWheel<QDoubleSpinBox> {
public:
    NumberBox(double minimum, double maximum, int decimals, const QString& suffix)
    {
        setDecimals(decimals);
        setRange(minimum, maximum);
        setSuffix(suffix);
        setKeyboardTracking(false);
        setCorrectionMode(CorrectToNearestValue);
    }

    QString textFromValue(double value) const override
    {
        return locale()
            .toString(value, 'f', QLocale::FloatingPointShortest)
            .remove(locale().groupSeparator());
    }
    QSize sizeHint() const override
    {
        const QSize defaultValue = QDoubleSpinBox::sizeHint();
        return {std::min(defaultValue.width(), fontMetrics().horizontalAdvance("0000000000")),
                defaultValue.height()};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }
};

/// A combo box whose list is wide enough for its texts. If the box itself is too narrow, it ends
/// its text with an ellipsis and shows all of it as a tooltip.
class ChoiceBox : public NoStrayWheel<QComboBox> {
public:
    void showPopup() override
    {
        constexpr int widest = 600;
        view()->setMinimumWidth(
            std::min(sizeHint().width() + view()->verticalScrollBar()->sizeHint().width(), widest));
        QComboBox::showPopup();
    }

protected:
    bool event(QEvent* event) override
    {
        const auto* help = dynamic_cast<QHelpEvent*>(event);
        if (!help || currentIndex() < 0 || shownOption().currentText == currentText())
            return QComboBox::event(event);
        QToolTip::showText(help->globalPos(), plainToolTip(currentText()) + toolTip(), this);
        return true;
    }

    void paintEvent(QPaintEvent*) override
    {
        QStylePainter painter(this);
        const QStyleOptionComboBox option = shownOption();
        painter.setPen(palette().color(QPalette::Text));
        painter.drawComplexControl(QStyle::CC_ComboBox, option);
        painter.drawControl(QStyle::CE_ComboBoxLabel, option);
    }

private:
    QStyleOptionComboBox shownOption() const
    {
        QStyleOptionComboBox option;
        initStyleOption(&option);
        const int room =
            style()
                ->subControlRect(QStyle::CC_ComboBox, &option, QStyle::SC_ComboBoxEditField, this)
                .width() -
            (option.currentIcon.isNull() ? 0 : option.iconSize.width() + 4);
        option.currentText = fontMetrics().elidedText(
            currentIndex() < 0 ? placeholderText() : currentText(), Qt::ElideRight, room);
        return option;
    }
};

template <typename Widget, typename Show>
Control bound(const Field& field, Widget* widget, const Show& show)
{
    widget->setAccessibleName(field.label);
    widget->setAccessibleDescription(field.help);
    widget->setToolTip(plainToolTip(field.help));
    return {field, widget, [widget, show, get = field.get] {
                const QSignalBlocker blocker(widget);
                show(get());
            }};
}

Control numberControl(const Field& field, NumberBox* box)
{
    QObject::connect(box, &QDoubleSpinBox::valueChanged, box, [box, set = field.set](double value) {
        set(box->decimals() == 0 ? QVariant(int(value)) : QVariant(value), Document::noMerge);
    });
    return bound(field, box, [box](const QVariant& value) {
        if (box->value() != value.toDouble())
            box->setValue(value.toDouble());
    });
}

/// Combines controls in a row. The first gets the extra space, or all equally if `isEven` is set.
Control sideBySide(const Field& field, const QList<Control>& parts, bool isEven)
{
    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    for (const Control& part : parts)
        layout->addWidget(part.widget, isEven || layout->isEmpty() ? 1 : 0);
    return {field, row, [parts] {
                for (const Control& part : parts)
                    part.refresh();
            }};
}

} // namespace

QList<Choice> numbered(const QStringList& texts)
{
    QList<Choice> choices;
    for (const QString& text : texts)
        choices.append({text, int(choices.size())});
    return choices;
}

Control controls::text(const Field& field, const QStringList& suggestions)
{
    auto* edit = new QLineEdit;
    Control control = bound(field, edit, [edit](const QVariant& value) {
        if (!edit->isModified() && edit->text() != value.toString())
            edit->setText(value.toString());
    });
    QObject::connect(edit, &QLineEdit::editingFinished, edit, [edit, control] {
        if (!edit->isModified())
            return;
        edit->setModified(false);
        control.field.set(edit->text(), Document::noMerge);
        control.refresh(); // The value may have been rejected.
    });
    if (suggestions.isEmpty())
        return control;
    auto* completer = new QCompleter(suggestions, edit);
    completer->setCaseSensitivity(Qt::CaseInsensitive);
    edit->setCompleter(completer);
    QObject::connect(
        completer, qOverload<const QString&>(&QCompleter::activated), edit,
        [control](const QString& text) { control.field.set(text, Document::noMerge); });
    QObject::connect(edit->addAction(icon("down"), QLineEdit::TrailingPosition),
                     &QAction::triggered, completer, [edit, completer] {
                         edit->setFocus();
                         completer->setCompletionPrefix({});
                         completer->complete();
                     });
    return control;
}

Control controls::paragraph(const Field& field)
{
    auto* edit = new QPlainTextEdit;
    edit->setTabChangesFocus(true);
    edit->setFixedHeight(edit->fontMetrics().lineSpacing() * 4 + 12);
    QObject::connect(edit, &QPlainTextEdit::textChanged, edit,
                     [edit, set = field.set, mergeId = Document::newMergeId()] {
                         set(edit->toPlainText(), mergeId);
                     });
    return bound(field, edit, [edit](const QVariant& value) {
        if (edit->toPlainText() != value.toString())
            edit->setPlainText(value.toString());
    });
}

Control controls::integer(const Field& field, int minimum, int maximum, const QString& suffix)
{
    return numberControl(field, new NumberBox(minimum, maximum, 0, suffix));
}

Control controls::number(const Field& field, double minimum, double maximum, const QString& suffix)
{
    return numberControl(field, new NumberBox(minimum, maximum, 6, suffix));
}

Control controls::slider(const Field& field, int minimum, int maximum, int decimals,
                         const QString& suffix, std::optional<int> sliderEnd)
{
    const int end = sliderEnd.value_or(maximum);
    const double steps = decimals > 0 && end - minimum <= 20 ? 10 : 1;
    auto* slider = new NoStrayWheel<DragSlider>;
    slider->setRange(qRound(minimum * steps), qRound(end * steps));
    slider->setMinimumWidth(48);
    QObject::connect(slider, &QSlider::valueChanged, slider,
                     [slider, decimals, steps, set = field.set](int value) {
                         set(decimals == 0 ? QVariant(value) : QVariant(value / steps),
                             slider->mergeId());
                     });
    const Control bar = bound(field, slider, [slider, steps](const QVariant& value) {
        if (!slider->isSliderDown())
            slider->setValue(qRound(value.toDouble() * steps));
    });
    auto* box = new NumberBox(minimum, maximum, decimals, suffix);
    box->setButtonSymbols(QAbstractSpinBox::NoButtons);
    box->setAlignment(Qt::AlignRight);
    box->setFixedWidth(box->fontMetrics().horizontalAdvance("0000 %") + 6);
    return sideBySide(field, {bar, numberControl(field, box)}, false);
}

Control controls::size(const Field& field, int maximum)
{
    const auto side = [&](const QString& label, int& (QSize::*member)() noexcept) {
        return integer({label, field.help, [=] { return (field.get().toSize().*member)(); },
                        [=](const QVariant& value, int mergeId) {
                            QSize size = field.get().toSize();
                            (size.*member)() = value.toInt();
                            field.set(size, mergeId);
                        }},
                       1, maximum);
    };
    auto* times = new QLabel("×");
    times->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    Control both = sideBySide(field,
                              {side(Tr::tr("Width"), &QSize::rwidth),
                               {field, times, [] {}},
                               side(Tr::tr("Height"), &QSize::rheight)},
                              true);
    both.widget->setMaximumWidth(times->fontMetrics().horizontalAdvance(u'0') * 36);
    return both;
}

Control controls::flag(const Field& field)
{
    auto* box = new QCheckBox(withoutMnemonic(field.label));
    QObject::connect(box, &QCheckBox::toggled, box,
                     [set = field.set](bool isOn) { set(isOn, Document::noMerge); });
    Control control =
        bound(field, box, [box](const QVariant& value) { box->setChecked(value.toBool()); });
    control.hasOwnLabel = true;
    return control;
}

Control controls::choice(const Field& field, const QList<Choice>& choices)
{
    auto* box = new ChoiceBox;
    for (const Choice& choice : choices)
        box->addItem(choice.icon, choice.text, choice.value);
    box->setMinimumWidth(80);
    QObject::connect(box, &QComboBox::currentIndexChanged, box,
                     [box, set = field.set] { set(box->currentData(), Document::noMerge); });
    return bound(field, box,
                 [box](const QVariant& value) { box->setCurrentIndex(box->findData(value)); });
}

Control controls::ticks(const Field& field, const QStringList& names)
{
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    button->setMinimumWidth(80);
    auto* menu = new QMenu(button);
    button->setMenu(menu);
    for (const QString& name : names) {
        menu->addAction(withoutMnemonic(name), button,
                        [field, names, name] {
                            QStringList ticked = names;
                            ticked.removeIf(
                                [&, now = field.get().toStringList()](const QString& each) {
                                    return now.contains(each) == (each == name);
                                });
                            field.set(ticked, Document::noMerge);
                        })
            ->setCheckable(true);
    }
    return bound(field, button, [button, menu, names](const QVariant& value) {
        const QStringList ticked = value.toStringList();
        for (qsizetype index = 0; index < names.size(); ++index)
            menu->actions().at(index)->setChecked(ticked.contains(names[index]));
        button->setText(ticked.isEmpty() ? Tr::tr("None") : withoutMnemonic(ticked.join(", ")));
    });
}

Control controls::colour(const Field& field, bool hasAlpha)
{
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    QObject::connect(button, &QPushButton::clicked, button, [button, field, hasAlpha] {
        const QColor chosen = QColorDialog::getColor(
            field.get().value<QColor>(), button->window(), field.label,
            QColorDialog::ColorDialogOptions().setFlag(QColorDialog::ShowAlphaChannel, hasAlpha));
        if (chosen.isValid()) // Files store eight bits per channel.
            field.set(QColor::fromRgba(chosen.rgba()), Document::noMerge);
    });
    return bound(field, button, [button](const QVariant& value) {
        const auto colour = value.value<QColor>();
        QPixmap swatch(32, 32);
        swatch.fill(colour);
        button->setIcon(swatch);
        button->setText(colour.name(colour.alpha() < 255 ? QColor::HexArgb : QColor::HexRgb));
    });
}

Control controls::path(const Field& field, const QString& folder,
                       const std::function<QString(const QString&)>& browse)
{
    Field absolute = field;
    absolute.set = [folder, set = field.set](const QVariant& value, int mergeId) {
        const QString path = value.toString().trimmed();
        set(path.isEmpty() ? path : QDir::cleanPath(QDir(folder).absoluteFilePath(path)), mergeId);
    };
    QToolButton* button = iconButton("open", Tr::tr("Browse…"));
    QObject::connect(button, &QToolButton::clicked, button, [absolute, browse] {
        if (const QString chosen = browse(absolute.get().toString()); !chosen.isEmpty())
            absolute.set(chosen, Document::noMerge);
    });
    return sideBySide(field, {text(absolute), {field, button, [] {}}}, false);
}

Control controls::button(const Field& field, const std::function<void()>& pressed)
{
    auto* button = new QPushButton;
    button->setAutoDefault(false);
    button->setMinimumWidth(80);
    QObject::connect(button, &QPushButton::clicked, button, pressed);
    return bound(field, button, [button](const QVariant& value) {
        button->setText(withoutMnemonic(value.toString()));
    });
}

} // namespace mapwright

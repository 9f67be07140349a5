#include "ui/files/export_dialog.h"

#include "core/edit/workspace.h"
#include "core/io/file/file_paths.h"
#include "core/io/file/folders.h"
#include "core/io/formats/formats.h"
#include "core/io/formats/remembered_export.h"
#include "ui/context/conversions.h"
#include "ui/context/dialog_buttons.h"
#include "ui/context/file_dialogs.h"
#include "ui/context/shell.h"
#include "ui/files/format_filters.h"

#include <QCheckBox>
#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>
#include <QTemporaryDir>

namespace tilestride::ui {
namespace {

template <class Field>
Field* makeExportField(const char* name, const QString& tip) {
    auto* field = new Field;
    field->setObjectName(name);
    field->setToolTip(tip);
    return field;
}

/// Only the writer knows what it leaves out, so it is run on a file that is thrown away.
Warnings rehearseExport(const Project& project, const ExportOptions& options,
                        const Progress& progress) {
    const QTemporaryDir scratch;
    if (!scratch.isValid()) {
        return {{.cause = scratch.errorString().toStdString()}};
    }
    const std::filesystem::path file = toPath(scratch.filePath("export"));
    const auto result = exportFile(
        project, file, {.format = options.format, .level = options.level, .progress = progress});
    Warnings warnings = result ? *result : Warnings{result.error()};
    for (Error& warning : warnings) {
        warning.file = warning.file == file ? "" : warning.file.filename();
    }
    return warnings;
}

} // namespace

ExportDialog::ExportDialog(EditorContext& context, const std::filesystem::path& suggestion,
                           std::filesystem::path imported)
    : QDialog(context.shell.mainWidget()),
      m_context(context),
      m_imported(std::move(imported)),
      m_folder(suggestion.has_parent_path() ? suggestion.parent_path() : toPath(QDir::homePath())),
      m_agreed(context.workspace.project().exportTarget.path),
      m_formats(writableFormats()),
      m_format(makeExportField<QComboBox>("format", tr("The kind of file to write"))),
      m_file(makeExportField<QLineEdit>("fileNameEdit", tr("The file to write"))),
      m_level(makeExportField<QComboBox>("level", tr("A Tiled map holds one level"))),
      m_encoding(makeExportField<QComboBox>("encoding", tr("Phaser cannot read compressed cells"))),
      m_keepExternal(makeExportField<QCheckBox>(
          "keepExternal",
          tr("Phaser needs them embedded, and so do gathered and extruded images"))),
      m_gather(makeExportField<QCheckBox>(
          "gatherImages", tr("Copy them into NAME-images beside the file, ready to ship"))),
      m_extrude(makeExportField<QSpinBox>(
          "extrude", tr("Repeat each tile's edges outwards, against seams in a scaled game"))),
      m_lossList(makeExportField<QListWidget>("losses", tr("All of this stays in the project"))),
      m_form(new QFormLayout(this)) {
    setWindowTitle(tr("Export"));
    m_lossList->setAccessibleName(tr("What this format cannot hold"));
    std::erase_if(m_formats, [](const Format* each) { return each->holds == Holds::Project; });
    layOut();

    const Project& project = context.workspace.project();
    const auto reader = readerFor(m_imported);
    if (!m_agreed.empty()) {
        fillIn(m_agreed, rememberedExportOptions(project));
    } else if (reader && std::ranges::count(m_formats, *reader) > 0) {
        fillIn(m_imported, {.format = std::string((*reader)->name), .keepExternal = true});
    } else {
        fillIn(m_folder / suggestion.filename(), {});
    }

    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::followFormat);
    connect(m_file, &QLineEdit::textChanged, this, &ExportDialog::followEnding);
    connect(m_level, &QComboBox::activated, this, &ExportDialog::listLosses);
    connect(m_gather, &QCheckBox::toggled, this, &ExportDialog::enableOptions);
    connect(m_extrude, &QSpinBox::valueChanged, this, &ExportDialog::enableOptions);
}

void ExportDialog::layOut() {
    for (const Format* each : m_formats) {
        m_format->addItem(
            QString("%1 (%2)").arg(translated(each->description), toQt(each->endings.front())));
    }
    m_level->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_encoding->addItems({tr("Plain numbers"), tr("Base64"), tr("Base64, zlib"), tr("Base64, gzip"),
                          tr("Base64, Zstandard")});
    m_keepExternal->setText(tr("&Keep tilesets and templates in their own files"));
    m_gather->setText(tr("&Gather images into one folder"));
    m_extrude->setRange(0, ExportOptions::mostExtrusion);
    m_extrude->setSuffix(tr(" px"));
    m_extrude->setSpecialValueText(tr("No"));
    m_lossList->setWordWrap(true);
    m_lossList->setSpacing(2);
    m_lossList->setSelectionMode(QAbstractItemView::NoSelection);
    m_lossList->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_file->setMinimumWidth(fontMetrics().averageCharWidth() * 50);

    auto* choose = new QPushButton(tr("&Browse…"));
    choose->setAutoDefault(false);
    connect(choose, &QPushButton::clicked, this, &ExportDialog::browse);
    auto* fileRow = new QHBoxLayout;
    fileRow->addWidget(m_file);
    fileRow->addWidget(choose);
    const auto labelFor = [](QWidget* field, const QString& text) {
        auto* label = new QLabel(text);
        label->setBuddy(field);
        return label;
    };

    auto* buttons = makeDialogButtons(*this);
    m_export = buttons->button(QDialogButtonBox::Ok);
    m_export->setText(tr("Export"));

    m_form->addRow(tr("F&ormat"), m_format);
    m_form->addRow(labelFor(m_file, tr("&File")), fileRow);
    m_form->addRow(tr("&Level"), m_level);
    m_form->addRow(tr("&Cells"), m_encoding);
    m_form->addRow(QString(), m_keepExternal);
    m_form->addRow(QString(), m_gather);
    m_form->addRow(tr("E&xtrude tiles"), m_extrude);
    m_form->addRow(labelFor(m_lossList, tr("&What this format cannot hold")));
    m_form->addRow(m_lossList);
    m_form->addRow(buttons);
}

void ExportDialog::fillIn(const std::filesystem::path& file, const ExportOptions& options) {
    m_file->setText(QDir::toNativeSeparators(toQt(file)));
    writerFor(file, options.format).map([this](const Format* last) { chooseFormat(*last); });
    m_encoding->setCurrentIndex(static_cast<int>(options.encoding));
    m_keepExternal->setChecked(options.keepExternal);
    m_gather->setChecked(options.gatherImages);
    m_extrude->setValue(options.extrude);
    listLevels(options.level);
    enableOptions();
    listLosses();
}

std::filesystem::path ExportDialog::file() const {
    std::filesystem::path typed = (m_folder / toPath(m_file->text().trimmed())).lexically_normal();
    return typed.has_extension() ? typed : typed.concat(format().endings.front());
}

ExportOptions ExportDialog::options() const {
    const bool tiled = format().holds == Holds::TiledMap;
    return {.format = std::string(format().name),
            .level = LevelId::parse(m_level->currentData().toString().toStdString()),
            .encoding =
                tiled ? static_cast<CellEncoding>(m_encoding->currentIndex()) : CellEncoding::Csv,
            .keepExternal = tiled && m_keepExternal->isEnabled() && m_keepExternal->isChecked(),
            .gatherImages = format().shipsImages() && m_gather->isChecked(),
            .extrude = format().shipsImages() ? m_extrude->value() : 0};
}

void ExportDialog::accept() {
    if (confirmReplacing()) {
        QDialog::accept();
    }
}

void ExportDialog::done(int result) {
    m_rehearsal.reset();
    QDialog::done(result);
}

const Format& ExportDialog::format() const {
    return *m_formats.at(static_cast<std::size_t>(m_format->currentIndex()));
}

void ExportDialog::chooseFormat(const Format& wanted) {
    if (const auto found = std::ranges::find(m_formats, &wanted); found != m_formats.end()) {
        m_format->setCurrentIndex(static_cast<int>(found - m_formats.begin()));
    }
}

void ExportDialog::followEnding() {
    if (!format().matches(file())) {
        writerFor(file(), {}).map([this](const Format* typed) { chooseFormat(*typed); });
    }
    enableOptions();
}

void ExportDialog::followFormat() {
    // Unless the format was chosen by typing its ending.
    if (writerFor(file(), {}) != &format()) {
        const QSignalBlocker chosen(m_file);
        m_file->setText(
            QDir::toNativeSeparators(toQt(file().replace_extension(format().endings.front()))));
    }
    listLevels(std::nullopt);
    enableOptions();
    listLosses();
}

void ExportDialog::listLevels(std::optional<LevelId> chosen) {
    m_level->clear();
    if (format().holds != Holds::TiledMap) {
        m_level->addItem(tr("All levels"));
    } else if (const Level* current = m_context.workspace.currentLevel(); current && !chosen) {
        chosen = current->id;
    }
    for (const Level& level : m_context.workspace.project().levels) {
        m_level->addItem(toQt(level.name), toQt(level.id.toString()));
        if (level.id == chosen) {
            m_level->setCurrentIndex(m_level->count() - 1);
        }
    }
}

void ExportDialog::enableOptions() {
    const bool tiled = format().holds == Holds::TiledMap;
    m_form->setRowVisible(m_encoding, tiled);
    m_form->setRowVisible(m_keepExternal, tiled);
    m_form->setRowVisible(m_gather, format().shipsImages());
    m_form->setRowVisible(m_extrude, format().shipsImages());
    m_keepExternal->setEnabled(!m_gather->isChecked() && m_extrude->value() == 0);
    m_export->setEnabled(!m_file->text().trimmed().isEmpty());
}

void ExportDialog::listLosses() {
    m_losses.clear();
    m_lossList->clear();
    m_lossList->addItem(tr("Checking…"));
    m_rehearsal =
        std::make_unique<Task<Warnings>>(parent(), [project = m_context.workspace.project(),
                                                    chosen = options()](const Progress& progress) {
            return rehearseExport(project, chosen, progress);
        });
    connect(m_rehearsal.get(), &Worker::finished, this, &ExportDialog::showLosses);
}

void ExportDialog::showLosses() {
    const Result<Warnings> losses = m_rehearsal->takeOutcome();
    m_losses =
        losses ? *losses
               : Warnings{{.cause = "The export could not be checked: " + losses.error().cause}};
    m_lossList->clear();
    for (const Error& loss : m_losses) {
        m_lossList->addItem(toQt(loss.message()));
    }
    if (m_losses.empty()) {
        m_lossList->addItem(tr("Nothing that a game needs is left out."));
    }
}

void ExportDialog::browse() {
    if (const auto chosen =
            askForFileToWrite(m_context, tr("Export"), filterFor(format()), file())) {
        m_agreed = *chosen; // The file dialog has asked.
        m_file->setText(QDir::toNativeSeparators(toQt(*chosen)));
    }
}

bool ExportDialog::confirmReplacing() {
    if (!isTaken(file()) || file() == m_agreed) {
        return true;
    }
    const QString text = isSameFile(file(), m_imported)
                             ? tr("“%1” is the file that this project was opened from. Replace it?")
                             : tr("“%1” already exists. Replace it?");
    return confirmReplacingFile(this, text.arg(toQt(file().filename())));
}

} // namespace tilestride::ui

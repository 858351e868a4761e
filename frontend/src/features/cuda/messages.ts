const en = {
  title: "CUDA, for NVIDIA cards",
  about: "Talekeep uses graphics cards through Vulkan. On an NVIDIA card CUDA may be faster. It needs a GeForce 16 or 20 series or later, and NVIDIA's CUDA Toolkit 13, which you install yourself.",
  noCard: "No NVIDIA card was found on this machine.",
  active: "CUDA is in use.",
  idle: "CUDA is downloaded, but not in use.",
  retry: "Try it again",
  trying: "Trying it on this machine",
  remove: "Remove CUDA",
};

const ru: typeof en = {
  title: "CUDA для видеокарт NVIDIA",
  about: "Talekeep работает с видеокартами через Vulkan. На картах NVIDIA CUDA может быть быстрее. Нужны GeForce серии 16, 20 или новее и CUDA Toolkit 13 от NVIDIA, который устанавливается отдельно.",
  noCard: "Видеокарта NVIDIA на этом компьютере не найдена.",
  active: "CUDA используется.",
  idle: "CUDA скачана, но не используется.",
  retry: "Попробовать снова",
  trying: "Проверка на этом компьютере",
  remove: "Удалить CUDA",
};

const zh: typeof en = {
  title: "CUDA（NVIDIA 显卡）",
  about: "Talekeep 通过 Vulkan 使用显卡。在 NVIDIA 显卡上，CUDA 可能更快。它需要 GeForce 16、20 系列或更新的显卡，以及自行安装的 NVIDIA CUDA Toolkit 13。",
  noCard: "这台电脑上没有找到 NVIDIA 显卡。",
  active: "正在使用 CUDA。",
  idle: "CUDA 已下载，但尚未启用。",
  retry: "再试一次",
  trying: "正在这台电脑上试运行",
  remove: "删除 CUDA",
};

export const cuda = { en, ru, zh };
